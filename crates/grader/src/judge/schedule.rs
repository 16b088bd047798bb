//! The one place that decides which cases run, and which rule a failure belongs to.
//!
//! A judge is a list of [`Step`]s. Each names its rule, the rules that it depends on, and its
//! cases. A case only reports what it saw, and the scheduler records that in the [`Verdicts`].

use super::clock::{Clock, OutOfTime};
use super::finding::Finding;
use super::report::Report;
use super::rule::{Rule, RuleKind};
use super::scope::{Role, Scope};
use super::selection::Selection;
use super::verdicts::Verdicts;
use anyhow::Result;

/// The state of a judge while it tests one program.
pub trait Exam {
    fn clock(&self) -> &Clock;

    /// Whether the judge has adapted its cases to the way in which the program fails `rule`. The
    /// cases that need that rule can then still run.
    fn works_around(&self, rule: &Rule) -> bool;
}

type Rules = Vec<&'static Rule>;
type Attempt<E> = Box<dyn FnOnce(&mut E) -> Result<Finding>>;
type Cases<E> = Box<dyn Fn(&E, &Verdicts) -> Vec<Case<E>>>;

/// One test of the program.
pub struct Case<E> {
    scope: Scope,
    attempt: Attempt<E>,
}

impl<E> Case<E> {
    pub fn new(attempt: impl FnOnce(&mut E) -> Result<Finding> + 'static) -> Self {
        let scope = Scope { role: Role::Main, dependencies: Vec::new() };
        Self { scope, attempt: Box::new(attempt) }
    }

    pub fn with_scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }
}

/// Some cases of a rule. A rule has a second step if it has cases that need a later rule.
pub struct Step<E> {
    pub rule: &'static Rule,
    needs: Rules,
    follows: Rules,
    explained_by: Rules,
    runs_if_skipped: bool,
    cases: Cases<E>,
}

impl<E> Step<E> {
    /// A step whose cases are made when its turn comes, from what is known by then.
    pub fn new(
        rule: &'static Rule,
        cases: impl Fn(&E, &Verdicts) -> Vec<Case<E>> + 'static,
    ) -> Self {
        let (needs, follows, explained_by) = Default::default();
        Self { rule, needs, follows, explained_by, runs_if_skipped: false, cases: Box::new(cases) }
    }

    /// A step with a case for each of `inputs`.
    pub fn each<T: Clone + 'static>(
        rule: &'static Rule,
        inputs: impl IntoIterator<Item = T>,
        attempt: impl Fn(&mut E, T) -> Result<Finding> + Copy + 'static,
    ) -> Self {
        let inputs: Vec<T> = inputs.into_iter().collect();
        let case = move |input| Case::new(move |exam| attempt(exam, input));
        Self::new(rule, move |_, _| inputs.iter().cloned().map(case).collect())
    }

    /// A step with one case.
    pub fn once(
        rule: &'static Rule,
        attempt: impl Fn(&mut E) -> Result<Finding> + Copy + 'static,
    ) -> Self {
        Self::each(rule, [()], move |exam, ()| attempt(exam))
    }

    /// No case is tried unless these rules have passed.
    pub fn needs(mut self, rules: &[&'static Rule]) -> Self {
        self.needs.extend(rules);
        self
    }

    /// The cases use what the cases of these rules have found, so those must run too.
    pub fn follows(mut self, rules: &[&'static Rule]) -> Self {
        self.follows.extend(rules);
        self
    }

    /// If one of these rules has failed, a failure here is taken for the same fault.
    pub fn explained_by(mut self, rules: &[&'static Rule]) -> Self {
        self.explained_by.extend(rules);
        self.follows(rules)
    }

    /// The step runs even if `--skip` keeps it out of the report. Otherwise the steps that follow
    /// it would be blamed for its fault.
    pub fn runs_if_skipped(self) -> Self {
        Self { runs_if_skipped: true, ..self }
    }
}

/// Runs, in order, the steps of `plan` that the rules in `selection` need.
pub fn run<E: Exam>(plan: &[Step<E>], exam: &mut E, selection: &Selection) -> Result<Report> {
    let steps = needed_steps(plan, selection);
    let reported = selection.rules().iter().filter(|rule| rule.kind != RuleKind::Source);
    let mut verdicts = Verdicts::new(reported.copied().collect());
    // If the time runs out, the blame goes to the first rule that failed by a hang. If there is
    // none, the program is too slow, and that fails the first rule of all.
    let mut blamed_for_time = None;
    let mut too_slow = None;
    for (index, step) in steps.iter().enumerate() {
        let hangs = exam.clock().hangs();
        let finding = match run_step(step, exam, &mut verdicts, selection, steps.len() - index) {
            Err(error) if error.is::<OutOfTime>() => {
                if blamed_for_time.is_none() {
                    too_slow = Some((first_prerequisite(plan, step), error.to_string()));
                }
                Finding::Blocked(blamed_for_time.get_or_insert(first_prerequisite(plan, step)))
            }
            other => other?,
        };
        verdicts.record(step.rule, finding);
        let has_failed = step.rule.kind == RuleKind::Required && verdicts.has_failed(step.rule);
        if has_failed && exam.clock().hangs() > hangs {
            blamed_for_time.get_or_insert(step.rule);
        }
    }
    if let Some((rule, evidence)) = too_slow {
        verdicts.record(rule, Finding::Failed(evidence));
    }
    Ok(verdicts.into_report())
}

/// The steps of the rules in the report, and those that they depend on.
fn needed_steps<'a, E>(plan: &'a [Step<E>], selection: &Selection) -> Vec<&'a Step<E>> {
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
fn first_prerequisite<E>(plan: &[Step<E>], step: &Step<E>) -> &'static Rule {
    let earlier = plan.iter().find(|other| step.needs.first() == Some(&other.rule));
    earlier.map_or(step.rule, |earlier| first_prerequisite(plan, earlier))
}

/// Tries the cases of `step`, and gives the worst finding.
fn run_step<E: Exam>(
    step: &Step<E>,
    exam: &mut E,
    verdicts: &mut Verdicts,
    selection: &Selection,
    steps_left: usize,
) -> Result<Finding> {
    if verdicts.has_failed(step.rule) && verdicts.wrong_cases(step.rule).is_empty() {
        return Ok(Finding::NoEvidence);
    }
    let is_missing = |rule: &&&Rule| verdicts.did_not_pass(rule) && !exam.works_around(rule);
    if let Some(cause) = step.needs.iter().filter(|&&rule| rule != step.rule).find(is_missing) {
        return Ok(Finding::Blocked(cause));
    }
    let deadline = exam.clock().deadline(steps_left);
    let mut worst = Finding::NoEvidence;
    for case in (step.cases)(exam, verdicts) {
        let has_evidence = worst.is_evidence() || verdicts.on(step.rule).is_evidence();
        if has_evidence && exam.clock().spent() > deadline {
            verdicts.cut_short.push(step.rule);
            verdicts.wrong_cases.remove(step.rule.id);
            break;
        }
        let (scope, hangs) = (case.scope.clone(), exam.clock().hangs());
        let finding = match verdicts.explanation(step.rule, &scope) {
            None => (case.attempt)(exam)?,
            Some(_) if scope.role == Role::Overall && worst.is_wrong() => continue,
            Some((cause, role)) => run_explained(case, exam, cause, role, selection.skips(cause))?,
        };
        // The other cases of a failed rule show how far its fault reaches. They are not tried after
        // a hang, which takes too long, nor if this case does not say how it uses the rule.
        let can_go_on = exam.clock().hangs() == hangs && scope.uses_of(step.rule).count() > 0;
        if finding.is_wrong() && can_go_on {
            verdicts.add_wrong_case(step.rule, scope);
        } else if matches!(finding, Finding::Failed(_)) {
            verdicts.wrong_cases.remove(step.rule.id);
            worst = worst.or_worse(finding);
            break;
        } else if finding == Finding::Passed && scope.role == Role::Detail {
            continue;
        }
        worst = worst.or_worse(finding);
    }
    let explanation = step.explained_by.iter().find(|rule| verdicts.has_failed(rule));
    // A step that only looks at earlier runs has nothing to see if those did not get far.
    let failed_earlier = (step.follows.iter())
        .find(|rule| rule.kind == RuleKind::Required && verdicts.did_not_pass(rule));
    Ok(match (worst, explanation, failed_earlier) {
        (Finding::Failed(evidence), Some(cause), _) => Finding::SameFault(cause, evidence),
        (Finding::NoEvidence, _, Some(cause)) => Finding::Blocked(cause),
        (finding, ..) => finding,
    })
}

/// Tries a case whose wrong answer the failure of `cause` would explain. `failed_in` is the role of
/// the case that `cause` failed.
fn run_explained<E: Exam>(
    case: Case<E>,
    exam: &mut E,
    cause: &'static Rule,
    failed_in: Role,
    is_waived: bool,
) -> Result<Finding> {
    let is_overall = case.scope.role == Role::Overall;
    let spoilt = Finding::SameFault(cause, format!("`{}` fails, and spoils some cases", cause.id));
    let explained = if is_overall && !is_waived { spoilt } else { Finding::Blocked(cause) };
    // Without the main idea of `cause`, a right answer may be luck. Such a case is run only to look
    // for a crash, and only while the program is quick.
    let hangs = exam.clock().hangs();
    if failed_in == Role::Main && (hangs > 0 || exam.clock().is_late()) {
        return Ok(explained);
    }
    Ok(match (case.attempt)(exam)? {
        // A hang counts, since going on to the next case would cost as much time again.
        finding if failed_in == Role::Detail && exam.clock().hangs() > hangs => finding,
        finding if !finding.is_wrong() && (failed_in == Role::Detail || is_overall) => finding,
        _ => explained,
    })
}
