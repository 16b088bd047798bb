//! The faults that are switched on.

/// Each fault's name, and the conditions under which it shows.
pub struct Faults(Vec<(String, Vec<String>)>);

impl Faults {
    /// Commas stand between the faults in `list`, and `@` before each condition. So
    /// `dead@left@top` is an arm that dies when it goes left in the top row.
    pub fn new(list: &str) -> Self {
        let fault = |text: &str| {
            let mut words = text.split('@').map(String::from);
            (words.next().unwrap(), words.collect())
        };
        Self(list.split(',').map(fault).collect())
    }

    pub fn has(&self, fault: &str) -> bool {
        self.has_if(fault, |_| true)
    }

    pub fn any_ends_with(&self, word: &str) -> bool {
        self.0.iter().any(|(name, _)| name.ends_with(word))
    }

    /// Whether `fault` is on, and each of its conditions `holds`.
    pub fn has_if(&self, fault: &str, holds: impl Fn(&str) -> bool) -> bool {
        let all_hold = |conditions: &[String]| conditions.iter().all(|it| holds(it));
        self.0.iter().any(|(name, conditions)| name == fault && all_hold(conditions))
    }
}
