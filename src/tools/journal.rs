//! What `walk` tells a level's author: when and where a run went as it did, and who was there.

use glam::Vec3;

use crate::sim::{Clue, Event, Game, Mind, Omen, Outcome, Pilot, Who};

/// The lines that are worth printing about one run.
pub struct Journal {
    /// Whether to note everything, and not only sightings and hits.
    full: bool,
    text: String,
    leg: usize,
}

impl Journal {
    pub fn new(full: bool) -> Self {
        let (text, leg) = (String::new(), 0);
        Self { full, text, leg }
    }

    /// Plays and notes one step, unless the run is over. Returns whether it did.
    pub fn play(&mut self, pilot: &mut Pilot, game: &mut Game) -> bool {
        let Some(events) = pilot.advance(game) else {
            return false;
        };
        if let Some((number, leg)) = pilot.leg().filter(|it| self.full && it.0 != self.leg) {
            self.leg = number;
            self.note(game, &format!("leg {number} begins: {leg}"));
        }
        for event in events {
            let grave = matches!(
                event,
                Event::Hurt(_)
                    | Event::Minded {
                        mind: Mind::Chasing,
                        ..
                    }
            );
            if let Some(words) = told(event, game).filter(|_| self.full || grave) {
                self.note(game, &words);
            }
        }
        true
    }

    /// All that was noted, and then where a run that did not escape came to its end.
    pub fn close(mut self, pilot: &Pilot, game: &Game) -> String {
        let leg = pilot
            .leg()
            .map(|(number, leg)| format!("leg {number}, {leg}"));
        match (game.outcome(), leg, pilot.snag()) {
            (Some(Outcome::Escaped), ..) => {}
            (None, Some(leg), Some(snag)) => self.note(game, &format!("stuck on {leg}: {snag}")),
            (Some(Outcome::Caught), Some(leg), _) => self.note(game, &format!("caught on {leg}")),
            _ => self.note(game, "the walkthrough ends short of the exit"),
        }
        self.text
    }

    fn note(&mut self, game: &Game, words: &str) {
        let (seconds, at) = (game.seconds(), place(game.focus(1.0)));
        self.text += &format!("{seconds:6.1} s  {at:<14} {words}\n");
    }
}

/// A column and a row, as a level file has them.
fn place(at: Vec3) -> String {
    format!("({:.1}, {:.1})", at.x - 0.5, at.y - 0.5)
}

fn name(who: Who) -> &'static str {
    match who {
        Who::Player => "player",
        Who::Guard(kind) => kind.name(),
        Who::Bear => "bear",
        Who::Hollow => "Hollow",
    }
}

/// `event` in words, unless it is too common to be worth them.
fn told(event: Event, game: &Game) -> Option<String> {
    let either = |first: bool, words: [&'static str; 2]| words[usize::from(!first)];
    let (what, at, did) = match event {
        Event::Minded {
            at,
            kind,
            mind,
            clue,
        } => {
            let because = match clue {
                Some(Clue::Sight) => {
                    format!(", seeing the player at exposure {:.2}", game.exposure())
                }
                Some(Clue::Shadow) => ", seeing the player's shadow".into(),
                Some(Clue::Noise) => ", hearing a noise".into(),
                Some(Clue::Beast) => ", hearing a bear".into(),
                Some(Clue::Cry) => ", hearing a cry".into(),
                Some(Clue::Shout) => ", hearing a shout".into(),
                Some(Clue::Body) => ", seeing a body".into(),
                Some(Clue::Darkness) => ", missing a flame".into(),
                None => String::new(),
            };
            let mind = format!("{mind:?}").to_lowercase();
            return Some(format!(
                "{} at {} is {mind}{because}",
                kind.name(),
                place(at)
            ));
        }
        Event::Hurt(who) => {
            return Some(format!("hit by the {}; {} left", name(who), game.health()));
        }
        Event::Parried(_, who) => return Some(format!("parried the {}", name(who))),
        Event::Took(_, item) => return Some(format!("took the {item:?}").to_lowercase()),
        Event::Shutter { open } => {
            return Some(format!("lantern {}", either(open, ["open", "shuttered"])));
        }
        Event::Guttered => return Some("the ember is spent".into()),
        Event::Checkpoint => return Some(format!("checkpoint, at hour {:.1}", game.hour())),
        Event::Fire { at, fire, lit } => {
            (format!("{fire:?}"), at, either(lit, ["is lit", "goes out"]))
        }
        Event::Gate { at, open } => ("gate".into(), at, either(open, ["opens", "shuts"])),
        Event::StoneFell(at, _) => ("stone".into(), at, "lands"),
        Event::KnockedOut(at) => ("guard".into(), at, "is knocked out"),
        Event::Slain(at) => ("guard".into(), at, "is slain"),
        Event::Spoke(at, kind) => (kind.name().into(), at, "speaks"),
        Event::WoundUp(at, who) => (name(who).into(), at, "winds up"),
        Event::Bear(at, growl) => {
            return Some(format!("bear at {}: {growl:?}", place(at)).to_lowercase());
        }
        Event::Hollow(at, Omen::Arrival) => ("hollow".into(), at, "begins to stalk"),
        Event::Hollow(at, Omen::Recoil) => ("hollow".into(), at, "recoils"),
        Event::Hollow(at, Omen::Departure) => ("hollow".into(), at, "gives up"),
        _ => return None,
    };
    Some(format!("{} at {} {did}", what.to_lowercase(), place(at)))
}
