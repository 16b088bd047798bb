//! The one place that decides what runs.
//!
//! A judge is a list of [`Step`]s. Each names its rule, the rules that it depends on, and its
//! cases. A case only says what it saw: it never reads or writes the [`Sheet`].

use super::clock::{Clock, OutOfTime};
use super::report::Report;
use super::rule::{Rule, Weight};
use super::selection::Selection;
use super::sheet::{Finding, Sheet};
use anyhow::Result;

/// What a judge has learnt of one program.
pub trait Exam {
    fn clock(&self) -> &Clock;

    /// Whether the cases that need `rule` mean something even though the program breaks it.
    fn works_around(&self, rule: &Rule) -> bool;
}

type Rules = Vec<&'static Rule>;
type Attempt<E> = Box<dyn FnOnce(&mut E) -> Result<Finding>>;
type Cases<E> = Box<dyn Fn(&E) -> Vec<Case<E>>>;

/// One question that is put to the program.
pub struct Case<E> {
    needs: Rules,
    attempt: Attempt<E>,
}

impl<E> Case<E> {
    /// A case that is passed over unless the rules that it `needs` hold.
    pub fn new(needs: Rules, attempt: impl FnOnce(&mut E) -> Result<Finding> + 'static) -> Self {
        Self { needs, attempt: Box::new(attempt) }
    }
}

/// Some cases of a rule. A rule has a second step if it has cases that need a later rule.
pub struct Step<E> {
    pub rule: &'static Rule,
    needs: Rules,
    follows: Rules,
    excuses: Rules,
    runs_if_skipped: bool,
    cases: Cases<E>,
}

impl<E> Step<E> {
    /// A step whose cases are made when its turn comes, from what is known by then.
    pub fn new(rule: &'static Rule, cases: impl Fn(&E) -> Vec<Case<E>> + 'static) -> Self {
        let (needs, follows, excuses) = Default::default();
        Self { rule, needs, follows, excuses, runs_if_skipped: false, cases: Box::new(cases) }
    }

    /// A step with a case for each of `inputs`.
    pub fn each<T: Clone + 'static>(
        rule: &'static Rule,
        inputs: impl IntoIterator<Item = T>,
        attempt: impl Fn(&mut E, T) -> Result<Finding> + Copy + 'static,
    ) -> Self {
        let inputs: Vec<T> = inputs.into_iter().collect();
        let case = move |input| Case::new(Vec::new(), move |exam| attempt(exam, input));
        Self::new(rule, move |_| inputs.iter().cloned().map(case).collect())
    }

    /// A step with one case.
    pub fn once(
        rule: &'static Rule,
        attempt: impl Fn(&mut E) -> Result<Finding> + Copy + 'static,
    ) -> Self {
        Self::each(rule, [()], move |exam, ()| attempt(exam))
    }

    /// No case is tried unless these rules hold.
    pub fn needs(mut self, rules: &[&'static Rule]) -> Self {
        self.needs.extend(rules);
        self
    }

    /// The cases use what the cases of these rules have found.
    pub fn follows(mut self, rules: &[&'static Rule]) -> Self {
        self.follows.extend(rules);
        self
    }

    /// If one of these rules has failed, a failure here is taken for the same fault.
    pub fn excused_by(mut self, rules: &[&'static Rule]) -> Self {
        self.excuses.extend(rules);
        self.follows(rules)
    }

    /// The steps that follow this one would take the blame for its fault, so `--skip` only keeps
    /// it out of the report.
    pub fn runs_if_skipped(self) -> Self {
        Self { runs_if_skipped: true, ..self }
    }
}

/// Takes, in order, the steps of `plan` that `selection` has a use for.
pub fn run<E: Exam>(plan: &[Step<E>], exam: &mut E, selection: &Selection) -> Result<Report> {
    let steps = useful_steps(plan, selection);
    let mut sheet = Sheet::new(selection);
    // The rule that answers for it if the time runs out: one that failed by a hang, if there is one.
    let mut time_waster = None;
    let mut slowness = None;
    for (index, step) in steps.iter().enumerate() {
        let hangs = exam.clock().hangs();
        let finding = match take(step, exam, &mut sheet, steps.len() - index) {
            Err(error) if error.is::<OutOfTime>() => {
                if time_waster.is_none() {
                    slowness = Some((first_need(plan, step), error.to_string()));
                }
                Finding::Waits(time_waster.get_or_insert(first_need(plan, step)))
            }
            other => other?,
        };
        sheet.note(step.rule, finding);
        let has_failed = step.rule.weight == Weight::Required && sheet.is_broken(step.rule);
        if has_failed && exam.clock().hangs() > hangs {
            time_waster.get_or_insert(step.rule);
        }
    }
    if let Some((rule, evidence)) = slowness {
        sheet.note(rule, Finding::Breaks(evidence));
    }
    Ok(sheet.into_report())
}

/// The steps of the rules in the report, and those that they depend on.
fn useful_steps<'a, E>(plan: &'a [Step<E>], selection: &Selection) -> Vec<&'a Step<E>> {
    let (mut needed, mut followed) = (selection.rules().to_vec(), Rules::new());
    let mut steps = Vec::new();
    for step in plan.iter().rev() {
        let may_run = step.runs_if_skipped || !selection.skips(step.rule);
        if needed.contains(&step.rule) || (may_run && followed.contains(&step.rule)) {
            needed.extend(&step.needs);
            followed.extend(&step.follows);
            steps.push(step);
        }
    }
    steps.reverse();
    steps
}

/// The rule at the start of the chain of needs that leads to `step`.
fn first_need<E>(plan: &[Step<E>], step: &Step<E>) -> &'static Rule {
    let earlier = plan.iter().find(|other| step.needs.first() == Some(&other.rule));
    earlier.map_or(step.rule, |earlier| first_need(plan, earlier))
}

/// Tries the cases of `step` up to the first that breaks its rule, and gives the gravest finding.
fn take<E: Exam>(
    step: &Step<E>,
    exam: &mut E,
    sheet: &mut Sheet,
    steps_left: usize,
) -> Result<Finding> {
    let obstacle = |needs: &Rules, exam: &E, sheet: &Sheet| {
        let mut others = needs.iter().copied().filter(|&rule| rule != step.rule);
        others.find(|rule| sheet.is_in_doubt(rule) && !exam.works_around(rule))
    };
    if sheet.is_broken(step.rule) {
        return Ok(Finding::Nothing);
    }
    if let Some(cause) = obstacle(&step.needs, exam, sheet) {
        return Ok(Finding::Waits(cause));
    }
    let deadline = exam.clock().deadline(steps_left);
    let mut gravest = Finding::Nothing;
    for case in (step.cases)(exam) {
        let has_evidence = gravest.is_evidence() || sheet.holds(step.rule);
        if has_evidence && exam.clock().spent() > deadline {
            sheet.note_haste(step.rule);
            break;
        }
        gravest = gravest.or_graver(match obstacle(&case.needs, exam, sheet) {
            Some(cause) => Finding::Waits(cause),
            None => (case.attempt)(exam)?,
        });
        if matches!(gravest, Finding::Breaks(_)) {
            break;
        }
    }
    let excuse = step.excuses.iter().find(|rule| sheet.is_broken(rule));
    let silent_source =
        step.follows.iter().find(|rule| rule.weight == Weight::Required && sheet.is_in_doubt(rule));
    Ok(match (gravest, excuse, silent_source) {
        (Finding::Breaks(evidence), Some(cause), _) => Finding::SameFault(cause, evidence),
        (Finding::Nothing, _, Some(cause)) => Finding::Waits(cause),
        (finding, ..) => finding,
    })
}
