//! The source rules. A basis names a heading of the assignment, which is in Spanish.

use crate::judge::rules;

rules! {
    PANICS: "source-panics", Source, "the program has no unwrap, expect, panic! or exit",
        "Restricciones";
    UNSAFE: "source-unsafe", Source, "the source has no unsafe",
        "Requerimientos no funcionales";
    CRATES: "source-crates", Source, "no outside crate is used",
        "Requerimientos no funcionales";
    LENGTH: "source-length", Source, "a function has at most 30 lines",
        "Requerimientos no funcionales";
    FILES: "source-files", Source, "each type has a file of its own",
        "Requerimientos no funcionales";
    DOCS: "source-docs", Source, "functions and types have doc comments",
        "Requerimientos no funcionales";
    TESTS: "source-tests", Source, "there are unit tests and integration tests",
        "Requerimientos no funcionales";
}
