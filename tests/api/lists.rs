//! A list with countless faults costs no more to check than one with as many as an answer names.

use std::cell::Cell;

use boneyard::api::{List, MOST_ERRORS};
use validator::{Validate, ValidationError, ValidationErrors};

struct Faulty<'a>(&'a Cell<usize>);

impl Validate for Faulty<'_> {
    fn validate(&self) -> Result<(), ValidationErrors> {
        self.0.update(|checked| checked + 1);
        let mut errors = ValidationErrors::new();
        errors.add("left", ValidationError::new("range"));
        Err(errors)
    }
}

#[test]
fn items_past_the_last_fault_that_is_listed_are_not_checked() {
    let checked = Cell::new(0);
    assert!((0..256).map(|_| Faulty(&checked)).collect::<List<_>>().validate().is_err());
    assert_eq!(checked.get(), MOST_ERRORS);
}
