//! A list as Python and Java have it: any number of names may point at it, and each may change it.
//!
//! Rust's own `Vec` has one owner, so two of our mistakes cannot be written with it.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

#[derive(Default)]
pub struct List(Rc<RefCell<Vec<i32>>>);

impl List {
    /// Python's `b = a`.
    pub fn same_list(&self) -> List {
        List(Rc::clone(&self.0))
    }

    /// Python's `b = a[:]`.
    pub fn copy(&self) -> List {
        List(Rc::new(RefCell::new(self.items())))
    }

    pub fn items(&self) -> Vec<i32> {
        self.0.borrow().clone()
    }

    pub fn push(&self, item: i32) {
        self.0.borrow_mut().push(item);
    }

    pub fn pop(&self) {
        self.0.borrow_mut().pop();
    }

    pub fn sum(&self) -> i32 {
        self.0.borrow().iter().sum()
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.items().fmt(f)
    }
}
