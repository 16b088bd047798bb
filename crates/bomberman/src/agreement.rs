//! Tests that hold the fast simulator and the ranking to the plain rules.

#[cfg(test)]
mod tests {
    use crate::rank::{rank, Score};
    use crate::report::FireMap;
    use crate::rules::{self, Arm, Step};
    use crate::samples::mixes::{self, MIXES};
    use crate::samples::random::Random;
    use crate::samples::{families, Outcome};
    use crate::{Board, Dialect, Position};
    use grid_core::Grid;
    use std::cmp::Reverse;

    /// The final board and the totals, by the plain rules.
    fn by_the_rules(board: &Board, first: Position) -> (Board, Score) {
        let (mut after, mut steps) = (board.clone(), Vec::new());
        rules::detonate(&mut after, first, |_, step| steps.push(step));
        let count = |wanted: fn(&&Step) -> bool| steps.iter().filter(wanted).count() as u32;
        let score = Score {
            first,
            bombs_detonated: 1 + count(|step| matches!(step, Step::Lit)),
            lives_taken: count(|step| matches!(step, Step::Hit { .. })),
            enemies_defeated: count(|step| matches!(step, Step::Hit { lives_left: 0 })),
            enemies_left: after.to_string().matches('F').count() as u32,
        };
        (after, score)
    }

    /// The bombs in the order in which a wave of plain arms reaches them, and the cells it enters.
    fn wave(board: &Board, first: Position) -> (Vec<Position>, Grid<bool>) {
        let (mut bombs, mut burnt) = (vec![first], Grid::filled(board.size(), false));
        for exploded in 0.. {
            let Some(&bomb) = bombs.get(exploded) else { break };
            for mut arm in Arm::all_four(board, bomb) {
                while let Ok(cell) = arm.advance(board) {
                    if cell.is_bomb() && arm.at != first && burnt.get(arm.at) == Some(&false) {
                        bombs.push(arm.at);
                    }
                    burnt.set(arm.at, true);
                }
            }
        }
        (bombs, burnt)
    }

    /// Checks the fast simulator with and without a watcher, and all that it reports.
    fn compare((text, first): (String, Position)) -> Outcome {
        let board = Board::read(text.as_bytes(), Dialect::Lenient)?;
        let (expected, score) = by_the_rules(&board, first);
        let (mut unwatched, mut watched) = (board.clone(), board.clone());
        let mut fire = FireMap::new(board.size());
        unwatched.detonate(first)?;
        let done = watched.detonate_watched(first, |event| fire.record(event))?;
        assert!(unwatched == expected && watched == expected, "boards, at {first} of\n{text}");
        assert_eq!(
            [done.bombs.len(), done.hits.len(), done.defeated.len(), done.enemies_left],
            [score.bombs_detonated, score.lives_taken, score.enemies_defeated, score.enemies_left]
                .map(|total| total as usize),
            "at {first} of\n{text}"
        );
        let reported = (done.bombs, fire.into_burnt());
        assert!(reported == wave(&board, first), "the wave, at {first} of\n{text}");
        Ok(())
    }

    /// Small boards, crowded with deflectors, rings and huge ranges.
    #[test]
    fn on_small_boards() -> Outcome {
        for (seed, mix) in (0..6000).zip(MIXES.iter().cycle()) {
            let mut random = Random::new(seed);
            let size = (1 + random.below(12), 1 + random.below(12));
            compare(mixes::board(&mut random, size, mix))?;
        }
        Ok(())
    }

    /// Boards on either side of the 64-bit words, wide and tall.
    #[test]
    fn across_word_boundaries() -> Outcome {
        for (seed, mix) in (0..300).zip(MIXES.iter().cycle()) {
            let mut random = Random::new(seed);
            let long = random.pick(&[63, 64, 65, 127, 128, 129, 200]);
            let short = random.pick(&[1, 2, 3, 5]);
            compare(mixes::board(&mut random, (long, short), mix))?;
            compare(mixes::board(&mut random, (short, long), mix))?;
        }
        Ok(())
    }

    /// Thinly filled boards, where arms jump whole words and ranges end near a word's edge.
    #[test]
    fn on_long_jumps() -> Outcome {
        let things = "F1 F9 R DL DR DU DD B63 B64 B65 S127 S128 B500 S500 B9000 S9000";
        let mix = format!("{}{things}", "_ ".repeat(400));
        for seed in 0..24 {
            for size in [(140, 135), (5000, 1), (1, 5000)] {
                compare(mixes::board(&mut Random::new(seed), size, &mix))?;
            }
        }
        Ok(())
    }

    /// A row of bombs above a winding ring that is long enough to be joined into tracks. Enemies,
    /// rocks and bombs lie on the ring, and ranges run out all along it.
    #[test]
    fn on_long_tracks() -> Outcome {
        for seed in 0..600 {
            let text = Random::new(seed).board((14, 7), |x, y, random| match (x, y % 2) {
                _ if y == 0 => format!("{}{}", random.pick(&['B', 'S']), 1 + random.below(120)),
                (0, _) if y > 1 => "DU".into(),
                (1, 0) if y < 6 => "DD".into(),
                (13, 1) => "DD".into(),
                (2..=12, _) if random.below(12) == 0 => {
                    random.pick(&["F2", "F9", "F9", "_", "R", "B30", "S70"]).into()
                }
                (_, 1) => "DR".into(),
                _ => "DL".into(),
            });
            compare((text, Position::new(0, 0)))?;
        }
        Ok(())
    }

    /// The benchmark's boards.
    #[test]
    fn on_every_family() -> Outcome {
        for (_, family) in families::FAMILIES {
            for n in [9, 30, 70] {
                compare((families::board(family, n), Position::new(0, 0)))?;
            }
        }
        Ok(())
    }

    /// The ranking is what detonating each bomb in turn gives, up to the last row and column.
    #[test]
    fn on_the_ranking() -> Outcome {
        for (seed, mix) in (0..240).zip(MIXES.iter().cycle()) {
            let mut random = Random::new(seed);
            let size = random.pick(&[(4, 4), (9, 8), (64, 2), (2, 64)]);
            let (text, _) = mixes::board(&mut random, size, mix);
            let board = Board::read(text.as_bytes(), Dialect::Lenient)?;
            let bombs = board.cells().filter(|(_, cell)| cell.is_bomb());
            let mut expected: Vec<_> = bombs.map(|(at, _)| by_the_rules(&board, at).1).collect();
            expected.sort_by_key(|score| {
                (score.enemies_left, Reverse(score.lives_taken), score.first.y, score.first.x)
            });
            assert_eq!(rank(&board), expected, "{text}");
        }
        Ok(())
    }
}
