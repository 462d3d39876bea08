//! A grid of characters, as two of the problems have it.

use std::fmt;

use anyhow::Result;

use super::reader::Reader;

#[derive(Clone)]
pub struct Grid(pub Vec<Vec<char>>);

/// A row and a column.
pub type Cell = (usize, usize);

impl Grid {
    pub fn filled((rows, columns): Cell, mut cell: impl FnMut() -> char) -> Grid {
        Grid((0..rows).map(|_| (0..columns).map(|_| cell()).collect()).collect())
    }

    pub fn read(reader: &mut Reader, (rows, columns): (i64, i64), allowed: &str) -> Result<Grid> {
        let what = format!("the numbers of rows (1 to {rows}) and of columns (1 to {columns})");
        let size = reader.numbers(&what, &[1..=rows, 1..=columns])?;
        let rows = (0..size[0]).map(|_| reader.cells(size[1] as usize, allowed));
        Ok(Grid(rows.collect::<Result<_>>()?))
    }

    pub fn size(&self) -> Cell {
        (self.0.len(), self.0.first().map_or(0, Vec::len))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, columns) = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    pub fn at(&self, (row, column): Cell) -> char {
        self.0[row][column]
    }

    pub fn with(mut self, (row, column): Cell, content: char) -> Grid {
        self.0[row][column] = content;
        self
    }

    /// The next cell that way, unless it is a `#` or lies outside.
    pub fn open_beside(&self, (row, column): Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (*self.0.get(row)?.get(column)? != '#').then_some((row, column))
    }

    /// Without one row, without one column, or with one cell made plainer.
    pub fn simpler(&self, plainer: fn(char) -> &'static str) -> Vec<Grid> {
        let (rows, columns) = self.size();
        let without_row = (0..rows).map(|row| Grid(without(&self.0, row)));
        let without_column = (0..columns)
            .map(|column| Grid(self.0.iter().map(|row| without(row, column)).collect()));
        let changed = self.cells().flat_map(|cell| {
            plainer(self.at(cell)).chars().map(move |content| self.clone().with(cell, content))
        });
        without_row.chain(without_column).chain(changed).collect()
    }
}

pub fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

/// Every size up to this one.
pub fn sizes((rows, columns): Cell) -> impl Iterator<Item = Cell> {
    (1..=rows).flat_map(move |row| (1..=columns).map(move |column| (row, column)))
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rows, columns) = self.size();
        writeln!(f, "{rows} {columns}")?;
        self.0.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
