//! Which keys to fetch, and in what order, to get through a level's locked gates.

use std::collections::BTreeSet;

use glam::Vec2;

use super::stage::Stage;
use crate::content::Thing;

/// The search gives up after trying this many sets of keys, so that no file can make it hang.
const MOST_TRIES: usize = 256;

/// The places to go to in turn, from the level's start by way of keys to `goal`, if there is a way.
pub fn errands(stage: &Stage, goal: Vec2) -> Option<Vec<Vec2>> {
    let locks: BTreeSet<_> = stage
        .gates
        .all()
        .iter()
        .flat_map(|it| it.lock.as_deref())
        .collect();
    let keys = stage.level.things.iter().filter_map(|thing| match thing {
        Thing::Key { at, name } if locks.contains(&**name) => Some((*at, name)),
        _ => None,
    });
    let mut search = Search {
        stage,
        goal,
        keys: keys.collect(),
        tried: BTreeSet::new(),
    };
    let mut places = search.onward(stage.level.player, &[])?;
    places.reverse();
    // A key that was merely nearer than the right one is not worth the walk.
    for number in (0..places.len() - 1).rev() {
        let without = [&places[..number], &places[number + 1..]].concat();
        if search.leads_through(&without) {
            places = without;
        }
    }
    Some(places)
}

struct Search<'a> {
    stage: &'a Stage,
    goal: Vec2,
    keys: Vec<(Vec2, &'a String)>,
    /// Each set of keys that has been tried, after the number of the last one fetched.
    tried: BTreeSet<(usize, Vec<String>)>,
}

impl Search<'_> {
    /// The rest of the way, last first. It backtracks, since a key may lie below a one-way drop.
    fn onward(&mut self, from: Vec2, held: &[String]) -> Option<Vec<Vec2>> {
        if self.length(from, self.goal, held).is_some() {
            return Some(vec![self.goal]);
        }
        let wanted = self
            .keys
            .iter()
            .enumerate()
            .filter(|(_, (_, name))| !held.contains(name));
        let near =
            wanted.filter_map(|(number, &(at, _))| Some((self.length(from, at, held)?, number)));
        let mut near: Vec<_> = near.collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.into_iter().find_map(|(_, number)| {
            let (at, name) = self.keys[number];
            let mut held = [held, std::slice::from_ref(name)].concat();
            held.sort();
            let fresh = self.tried.len() < MOST_TRIES && self.tried.insert((number, held.clone()));
            let mut places = fresh.then(|| self.onward(at, &held))??;
            places.push(at);
            Some(places)
        })
    }

    fn leads_through(&self, places: &[Vec2]) -> bool {
        let (mut from, mut held) = (self.stage.level.player, Vec::new());
        places.iter().all(|&to| {
            let open = self.length(from, to, &held).is_some();
            let found = self.keys.iter().filter(|(at, _)| *at == to);
            held.extend(found.map(|&(_, name)| name.clone()));
            from = to;
            open
        })
    }

    /// The length of the way between two points for a player who holds these keys.
    fn length(&self, from: Vec2, to: Vec2, held: &[String]) -> Option<f32> {
        let (stage, barred) = (self.stage, |tile| self.stage.gates.bars(tile, held));
        let mut corners = stage.paths.find(&stage.footing, from, to, true, &barred)?;
        let end = *corners.first()?;
        let reach = match to == stage.level.exit {
            true => stage.cast.exit_reach,
            false => stage.tuning.player.pick_up,
        };
        corners.push(from);
        let length = corners
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .sum();
        (end.distance(to) <= reach).then_some(length)
    }
}
