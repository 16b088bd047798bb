use super::exercise::{is_on_small_board, EXERCISES};
use super::{Lesson, Verdict};
use crate::canvas::Canvas;
use crate::tests::{inputs, text_of, LANGUAGES};
use espejos_core::reasoner::{self, Candidates, CONTENTS};
use espejos_core::rules::Cell;
use espejos_core::screen::Input;
use espejos_core::Language;

fn press(lesson: &mut Lesson, keys: &str) -> bool {
    inputs(keys).all(|input| lesson.apply(input).is_continue())
}

fn text(lesson: &Lesson) -> String {
    let mut canvas = Canvas::blank(lesson.language);
    lesson.draw(&mut canvas);
    text_of(&canvas.screen)
}

/// Checks that `words` stand whole on the screen, from that column on, however they are wrapped.
#[track_caller]
fn assert_says(lesson: &Lesson, column: usize, words: &str) {
    let screen = text(lesson);
    let shown: String = screen.lines().flat_map(|row| row.chars().skip(column)).collect();
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    assert!(!words.is_empty() && squeezed(&shown).contains(&squeezed(words)), "{words}\n{screen}");
}

#[test]
fn the_moves_that_the_tasks_ask_for_finish_the_lesson() {
    for language in LANGUAGES {
        let mut lesson = Lesson::new(language);
        for moves in [r"→→↓\", "→↓↓-", r"→↓/→→\←↓↓\", "→↓  →→ ", "→↓3"]
        {
            assert_says(&lesson, 36, &lesson.script().rule);
            assert_says(&lesson, 0, &lesson.script().task);
            assert!(press(&mut lesson, "\n") && !lesson.is_done());
            press(&mut lesson, moves);
            assert_says(&lesson, 0, &lesson.script().right);
            assert!(press(&mut lesson, "\n"));
        }
        assert_says(&lesson, 0, super::script::last_page(language));
        assert!(!press(&mut lesson, "\n"));
    }
}

#[test]
fn every_mark_on_every_cell_is_kept_if_true_and_refused_with_a_reason_if_not() {
    for (index, language) in (0..EXERCISES.len()).flat_map(|at| LANGUAGES.map(|one| (at, one))) {
        for cell in Cell::all().filter(|&cell| is_on_small_board(cell)) {
            for content in CONTENTS {
                let mut lesson = Lesson { cursor: cell, ..Lesson::at(index, language) };
                press(&mut lesson, &Candidates::only(content).to_string());
                if content == lesson.game.board.get(cell) {
                    assert_eq!(lesson.notes.get(cell), Candidates::only(content));
                    assert!(!matches!(lesson.verdict, Some(Verdict::Wrong(..))));
                    continue;
                }
                let Some(Verdict::Wrong(reason, _)) = &lesson.verdict else { panic!("{cell}") };
                assert!(reason.len() > 30, "{reason}");
                assert_says(&lesson, 0, reason);
                assert_eq!(lesson.notes, EXERCISES[index].start());
            }
        }
    }
}

#[test]
fn a_wrong_slant_on_a_right_cell_is_named_and_gives_no_other_cell_away() {
    for (keys, row, column) in [(r"→↓\", 2, 2), ("→→→↓/", 2, 4), ("→→↓↓↓/", 4, 3)]
    {
        let mut lesson = Lesson::at(2, Language::English);
        press(&mut lesson, keys);
        assert_says(&lesson, 0, "The cell is right, but the slant is wrong.");
        let Some(Verdict::Wrong(_, picture)) = &lesson.verdict else { panic!("{keys}") };
        let cell = Cell::new(row, column).unwrap();
        assert!(
            picture.notes.differences(&lesson.notes).iter().eq([cell]) && picture.path.is_empty()
        );
        let beams = reasoner::Beams::new(&lesson.game.clues.results, &picture.notes);
        assert_eq!(beams.fewest_mirrors(), 4, "the diagonal has split no group");
    }
}

#[test]
fn each_exercise_is_a_step_of_its_own_rule_and_hints_alone_finish_it() {
    for (index, exercise) in EXERCISES.iter().enumerate() {
        let step = exercise.step(&exercise.game(), &exercise.start()).unwrap();
        assert!(crate::narration::Rule::of(&step) == exercise.rule);
        let mut lesson = Lesson::at(index, Language::English);
        press(&mut lesson, &"?".repeat(20));
        assert!(lesson.is_done(), "{}", text(&lesson));
    }
}

#[test]
fn the_laser_of_the_route_has_the_seven_ways_that_its_task_says() {
    let exercise = &EXERCISES[3];
    let laser = exercise.lasers().next().unwrap();
    assert_eq!(reasoner::ways(&exercise.game().clues, &exercise.start(), laser).unwrap().len(), 7);
}

#[test]
fn escape_closes_a_hint_before_it_leaves_the_lesson() {
    let mut lesson = Lesson::new(Language::English);
    press(&mut lesson, "?");
    assert!(lesson.apply(Input::Escape).is_continue());
    assert!(lesson.apply(Input::Escape).is_break());
}
