//! Reads a level's `heights` and `ground` rows.

use std::cmp::Reverse;
use std::collections::HashMap;

use glam::IVec2;

use super::Level;
use crate::content::record::Record;
use crate::content::value::Value;
use crate::content::{Ground, Land};

/// The size of the map if the rows show one, and its land if every row is sound.
pub(super) fn read(level: &Record) -> (Option<IVec2>, Option<Land>) {
    let heights = level.required("heights").and_then(Rows::read);
    let ground = level.optional("ground").map(Rows::read);
    let size = heights.as_ref().map(Rows::size);

    let digit = |letter: char| letter.to_digit(10).map(|digit| digit as u8);
    let layers = heights.and_then(|rows| rows.tiles(rows.size(), digit, "use a digit, 0 to 9"));

    let letters = Ground::LETTERS.map(|(letter, kind)| format!("`{letter}` {kind:?}"));
    let advice = format!("use {}", letters.join(", ").to_lowercase());
    let kind = |letter| Some(Ground::LETTERS.iter().find(|(l, _)| *l == letter)?.1);
    let kinds = match ground {
        Some(rows) => rows.and_then(|rows| rows.tiles(size.unwrap_or(rows.size()), kind, &advice)),
        None => size.map(|size| vec![Ground::default(); size.element_product() as usize]),
    };

    let land = || Some(Land::new(size?, layers?.into_iter().zip(kinds?).collect()));
    (size, land())
}

/// A list of strings with one letter to a tile, within the limits and not empty.
struct Rows<'a> {
    list: Value<'a>,
    rows: Vec<(Value<'a>, Vec<char>)>,
}

impl<'a> Rows<'a> {
    fn read(list: Value<'a>) -> Option<Self> {
        let most = Level::MAX_SIDE;
        let over = |count: usize| {
            format!("{count} columns is over the limit: a level is at most {most} × {most} tiles")
        };
        let entries = list.list(most, "rows")?;
        let strings: Vec<_> = entries.iter().map(|row| row.string()).collect();
        let mut rows = Vec::new();
        for (row, string) in entries.into_iter().zip(strings) {
            let string = string?;
            let letters = string.trim_end().chars();
            match letters.clone().count() {
                count if count > most => return row.character(most).error(over(count)),
                _ => rows.push((row, letters.collect::<Vec<_>>())),
            }
        }
        let rows = Self { list, rows };
        match rows.size().min_element() {
            0 => list.error("a level needs at least one tile, such as [\"1\"]"),
            _ => Some(rows),
        }
    }

    /// The width is that of most rows, so that the odd one is blamed even if it comes first.
    fn size(&self) -> IVec2 {
        let mut votes = HashMap::new();
        for (index, (_, letters)) in self.rows.iter().enumerate() {
            votes.entry(letters.len()).or_insert((0, Reverse(index))).0 += 1;
        }
        let winner = votes.into_iter().max_by_key(|(_, votes)| *votes);
        let width = winner.map_or(0, |(width, _)| width);
        IVec2::new(width as i32, self.rows.len() as i32)
    }

    /// The meaning of every letter, row by row, if each has one and they fill a map of `size`.
    fn tiles<T>(
        &self,
        size: IVec2,
        meaning: impl Fn(char) -> Option<T>,
        advice: &str,
    ) -> Option<Vec<T>> {
        let (width, height) = (size.x as usize, size.y as usize);
        let mut shape = Some(());
        if self.rows.len() != height {
            let count = self.rows.len();
            let cause = format!("`ground` has {count} rows, but `heights` has {height}");
            shape = self.list.error(cause);
        }
        for (row, letters) in &self.rows {
            if let Some(index) = letters.iter().position(|&l| meaning(l).is_none()) {
                let cause = format!("`{}` is not a tile; {advice}", letters[index]);
                shape = row.character(index).error(cause);
            }
            let count = letters.len();
            if count != width {
                let fault = if count < width { "short" } else { "long" };
                shape = row.character(count.min(width)).error(format!(
                    "this row is too {fault}: it has {count} tiles, and the map is {width} wide"
                ));
            }
        }
        let letters = self.rows.iter().flat_map(|(_, letters)| letters);
        shape.and_then(|()| letters.map(|&letter| meaning(letter)).collect())
    }
}
