use std::collections::BTreeSet;

use emberwatch::audio::{Book, Director, Mood, Place, Plan, Playback, RATE, Situation};
use emberwatch::content::{Gait, Ground, GuardKind};
use emberwatch::sim::{Clue, Event, Fire, Growl, Item, Mind, Omen, Outcome, Who};
use glam::{Vec2, Vec3};

use crate::scenario::Scenario;

const AXE: Who = Who::Guard(GuardKind::Axe);
const MINDS: [Mind; 8] = [
    Mind::Dozing,
    Mind::Relighting,
    Mind::Patrolling,
    Mind::Noticing,
    Mind::Investigating,
    Mind::Answering,
    Mind::Chasing,
    Mind::Searching,
];

/// A meadow at noon, with a long wall four tiles east of the listener.
fn situation() -> Situation {
    let meadow = Scenario::meadow().block(19..=19, 0..=14, '5');
    Situation::of(&meadow.player(15.0, 7.0).start().game)
}

fn beside(east: f32, south: f32) -> Vec3 {
    Vec3::new(15.5 + east, 7.5 + south, 1.0)
}

/// The names of the sounds of `event`, the place of the first, and the director that heard it.
fn hear(event: Event) -> (Vec<&'static str>, Option<Place>, Director) {
    let mut director = Director::default();
    director.hear(situation(), &[event]);
    let playbacks = director.advance(0.0, Mood::Play, 0).playbacks;
    let place = playbacks.first().map(|playback| playback.manner.place);
    (
        playbacks.iter().map(|playback| playback.sound).collect(),
        place,
        director,
    )
}

/// Every sound of `seconds` in `situation`, and the last plan.
fn listen(
    director: &mut Director,
    situation: &Situation,
    mood: Mood,
    seconds: u64,
) -> (BTreeSet<&'static str>, Plan) {
    let (mut sounds, mut plan) = (BTreeSet::new(), Plan::default());
    for tenth in 0..10 * seconds {
        director.hear(situation.clone(), &[]);
        plan = director.advance(0.1, mood, tenth * u64::from(RATE) / 10);
        sounds.extend(plan.playbacks.iter().map(|playback| playback.sound));
    }
    sounds.extend(plan.loops.iter().map(|(_, playback)| playback.sound));
    (sounds, plan)
}

fn tunes(director: &mut Director, situation: &Situation, mood: Mood) -> Vec<&'static str> {
    let names: Vec<_> = Book::embedded().tunes.keys().collect();
    let faders = listen(director, situation, mood, 6).1.faders;
    faders
        .iter()
        .map(|&(fader, _)| &**names[fader as usize])
        .collect()
}

fn minded(mind: Mind, clue: Option<Clue>) -> Event {
    let (at, kind) = (beside(-3.0, 0.0), GuardKind::Axe);
    Event::Minded {
        at,
        kind,
        mind,
        clue,
    }
}

fn footfall(who: Who, ground: Ground, gait: Gait) -> Event {
    let at = beside(-3.0, 0.0);
    Event::Footfall {
        at,
        who,
        ground,
        gait,
    }
}

#[test]
fn all_that_happens_about_the_player_is_heard_and_captioned_with_its_direction() {
    let at = beside(-3.0, 0.0);
    let mut events = vec![
        Event::Rattled(at),
        Event::Unlocked(at),
        Event::Took(at, Item::Key),
        Event::Spoke(at, GuardKind::Archer),
        Event::ArrowFell(at),
        Event::KnockedOut(at),
        Event::Slain(at),
        minded(Mind::Answering, Some(Clue::Body)),
    ];
    events.extend(MINDS.map(|mind| minded(mind, None)));
    events.extend(Ground::LETTERS.map(|(_, ground)| Event::StoneFell(at, ground)));
    events.extend([Growl::Sniff, Growl::Roar, Growl::Cower].map(|growl| Event::Bear(at, growl)));
    events.extend(
        [Omen::Arrival, Omen::Whisper, Omen::Recoil, Omen::Departure]
            .map(|omen| Event::Hollow(at, omen)),
    );
    for on in [true, false] {
        events.push(Event::Gate { at, open: on });
        events.extend(
            [Fire::Campfire, Fire::Lamp, Fire::Torch, Fire::Beacon].map(|fire| Event::Fire {
                at,
                fire,
                lit: on,
            }),
        );
    }
    for who in [AXE, Who::Bear] {
        events.extend([
            Event::Snored(at, who),
            footfall(who, Ground::Grass, Gait::Walk),
        ]);
    }
    let guards = [GuardKind::Axe, GuardKind::Archer, GuardKind::Swordsman].map(Who::Guard);
    for who in guards.into_iter().chain([Who::Bear, Who::Hollow]) {
        events.extend([Event::WoundUp(at, who), Event::Parried(at, who)]);
        assert!(!hear(Event::Struck(at, who)).0.is_empty());
    }
    for event in events {
        let (_, place, director) = hear(event);
        assert!(place.is_some_and(|place| place.pan < -0.4), "{event:?}");
        let toward: Vec<_> = director.captions().iter().map(|c| c.toward).collect();
        assert_eq!(toward, [Some(Vec2::NEG_X)], "{event:?}");
    }
}

#[test]
fn what_befalls_the_player_is_captioned_and_what_the_player_does_is_only_heard() {
    let at = beside(0.0, 0.0);
    let befall = [
        Event::Hurt(AXE),
        Event::Guttered,
        Event::Took(at, Item::Relic),
        Event::Ended(Outcome::Caught),
        Event::Ended(Outcome::Escaped),
    ];
    let mut done = vec![
        Event::Climbed(at),
        Event::Landed(at, Ground::Mud),
        Event::Threw(at),
        Event::Warded(at),
        Event::Took(at, Item::Stones),
        Event::Checkpoint,
    ];
    done.extend([true, false].map(|open| Event::Shutter { open }));
    done.extend([true, false].map(|resting| Event::Rest { resting }));
    done.extend(Ground::LETTERS.map(|(_, ground)| footfall(Who::Player, ground, Gait::Walk)));
    for event in befall.into_iter().chain(done) {
        let (sounds, _, director) = hear(event);
        assert!(!sounds.is_empty(), "{event:?}");
        assert_eq!(
            director.captions().len(),
            usize::from(befall.contains(&event)),
            "{event:?}"
        );
    }
}

#[test]
fn minds_grounds_and_gaits_are_told_apart_by_ear() {
    let cries: BTreeSet<_> = MINDS.map(|mind| hear(minded(mind, None)).0).into();
    assert_eq!(cries.len(), MINDS.len());
    let at_a_body = hear(minded(Mind::Answering, Some(Clue::Body))).0;
    assert_eq!(at_a_body, ["guard alarm"]);
    let steps =
        Ground::LETTERS.map(|(_, ground)| hear(footfall(Who::Player, ground, Gait::Walk)).0);
    assert!(BTreeSet::from(steps).len() >= 11);
    let gains = [Gait::Sneak, Gait::Walk, Gait::Run].map(|gait| {
        hear(footfall(Who::Player, Ground::Dirt, gait))
            .1
            .unwrap()
            .gain
    });
    assert!(gains[0] * 1.5 < gains[1] && gains[1] * 1.5 < gains[2]);
}

#[test]
fn distance_fades_a_sound_and_a_wall_muffles_it_but_never_the_hollows_warning() {
    let stone = |east| {
        hear(Event::StoneFell(beside(east, 0.0), Ground::Grass))
            .1
            .unwrap()
    };
    let (near, far, walled) = (stone(-2.0), stone(-8.0), stone(8.0));
    assert!(near.gain > 1.5 * far.gain && far.gain > 1.5 * walled.gain);
    assert!(far.muffle < 0.1 && walled.muffle > 0.8 && walled.pan == -far.pan);

    let warning = hear(Event::WoundUp(beside(8.0, 0.0), Who::Hollow))
        .1
        .unwrap();
    assert!(warning.muffle < 0.1 && warning.gain > 0.7);
    let (sounds, _, director) = hear(Event::Snored(beside(-15.0, 0.0), AXE));
    assert!(sounds.is_empty() && director.captions().is_empty());
}

#[test]
fn captions_do_not_pile_up_and_go_away() {
    let mut director = Director::default();
    director.hear(situation(), &[footfall(AXE, Ground::Grass, Gait::Walk); 9]);
    assert_eq!(director.captions().len(), 1);
    director.hear(situation(), &MINDS.map(|mind| minded(mind, None)));
    assert_eq!(director.captions().len(), 4);
    listen(&mut director, &situation(), Mood::Play, 4);
    assert_eq!(director.captions(), []);
}

#[test]
fn the_valley_follows_the_hour_and_falls_silent_for_the_hollow() {
    let wildlife = |hour, dread| {
        let now = Situation {
            hour,
            dread,
            ..situation()
        };
        let mut director = Director::default();
        listen(&mut director, &now, Mood::Play, 3);
        let sounds = listen(&mut director, &now, Mood::Play, 300).0;
        assert!(sounds.contains("wind"));
        let kinds = ["blackbird", "finch", "crickets", "owl"].into_iter();
        kinds
            .filter(|kind| sounds.contains(kind))
            .collect::<Vec<_>>()
    };
    assert_eq!(wildlife(7.0, 0.0), ["blackbird", "finch"]);
    assert_eq!(wildlife(13.0, 0.0), ["finch"]);
    assert_eq!(wildlife(23.9, 0.0), ["crickets", "owl"]);
    assert_eq!(wildlife(0.1, 0.0), ["crickets", "owl"]);
    assert!(wildlife(0.1, 0.3).is_empty());
}

#[test]
fn fires_water_and_the_hollow_sound_from_where_they_are() {
    let flames = [Fire::Campfire, Fire::Lamp, Fire::Torch, Fire::Beacon];
    let now = Situation {
        flames: (1..)
            .zip(flames)
            .map(|(n, fire)| (beside(-2.0, n as f32), fire))
            .collect(),
        water: Some(beside(3.0, 0.0)),
        hollow: Some(beside(0.0, -6.0)),
        lantern_open: true,
        ..situation()
    };
    let mut director = Director::default();
    let loops = listen(&mut director, &now, Mood::Play, 1).1.loops;
    let pan = |sound| {
        loops
            .iter()
            .find(|l| l.1.sound == sound)
            .unwrap()
            .1
            .manner
            .place
            .pan
    };
    assert!(pan("fire").max(pan("wick")).max(pan("torch")) < -0.2 && pan("water") > 0.4);
    assert_eq!((pan("hollow"), pan("ember")), (0.0, 0.0));
    assert_eq!(director.captions()[0].toward, Some(Vec2::NEG_Y));
    let keys: BTreeSet<_> = loops.iter().map(|l| l.0).collect();
    assert_eq!(keys.len(), loops.len());
}

#[test]
fn music_follows_danger_and_the_screen() {
    let calm = situation;
    let director = &mut Director::default();
    assert_eq!(tunes(director, &calm(), Mood::Title), ["title"]);
    let moments: [(Situation, &[&str]); 7] = [
        (calm(), &["calm"]),
        (
            Situation {
                unease: 0.7,
                ..calm()
            },
            &["wary"],
        ),
        (
            Situation {
                chased: true,
                ..calm()
            },
            &["chase", "wary"],
        ),
        (
            Situation {
                dread: 0.5,
                ..calm()
            },
            &["dread"],
        ),
        (
            Situation {
                dread: 1.0,
                ..calm()
            },
            &["dread", "terror"],
        ),
        (
            Situation {
                chased: true,
                over: true,
                ..calm()
            },
            &[],
        ),
        (calm(), &["calm"]),
    ];
    for (now, wanted) in moments {
        assert_eq!(tunes(director, &now, Mood::Play), wanted);
    }
    assert_eq!(tunes(director, &calm(), Mood::Ending), ["ending"]);
}

#[test]
fn after_dusk_the_quiet_has_other_music() {
    for (hour, tune) in [(19.0, "calm"), (20.0, "dark"), (3.0, "dark"), (6.0, "calm")] {
        let now = Situation {
            hour,
            ..situation()
        };
        assert_eq!(tunes(&mut Director::default(), &now, Mood::Play), [tune]);
    }
}

/// The playbacks of `sound` while each situation lasts its seconds, in turn.
fn played(sound: &str, spells: &[(Situation, u64)]) -> Vec<Playback> {
    let tenths = spells
        .iter()
        .flat_map(|(now, seconds)| (0..10 * seconds).map(move |_| now));
    let mut director = Director::default();
    let plans = (0..).zip(tenths).map(|(tenth, now)| {
        director.hear(now.clone(), &[]);
        director.advance(0.1, Mood::Play, tenth * u64::from(RATE) / 10)
    });
    let playbacks = plans.flat_map(|plan| plan.playbacks);
    playbacks.filter(|it| it.sound == sound).collect()
}

#[test]
fn after_a_scare_the_calm_tune_goes_on_from_where_it_was() {
    let notes = |spells: &[_]| -> Vec<_> {
        let notes = played("lyre", spells).into_iter();
        notes.map(|note| note.manner.pitch).collect()
    };
    let scare = Situation {
        unease: 1.0,
        ..situation()
    };
    let broken = notes(&[(situation(), 20), (scare, 30), (situation(), 30)]);
    assert!(broken.len() > 6);
    assert_eq!(broken, notes(&[(situation(), 52)]));
}

#[test]
fn the_heart_races_as_the_hollow_nears() {
    let beats = |dread| {
        played(
            "heart",
            &[(
                Situation {
                    dread,
                    ..situation()
                },
                60,
            )],
        )
        .len()
    };
    assert_eq!(beats(0.0), 0);
    assert!((55..70).contains(&beats(0.1)) && (120..140).contains(&beats(1.0)));
}

#[test]
fn a_fire_cracks_at_random_from_where_it_burns() {
    let flames = vec![(beside(-3.0, 0.0), Fire::Campfire)];
    let cracks = played(
        "crack",
        &[(
            Situation {
                flames,
                ..situation()
            },
            60,
        )],
    );
    assert!((45..100).contains(&cracks.len()), "{}", cracks.len());
    assert!(cracks.iter().all(|crack| crack.manner.place.pan < -0.4));
}

#[test]
fn music_and_ambience_make_way_for_every_wind_up_and_come_back() {
    let guards = [GuardKind::Axe, GuardKind::Archer, GuardKind::Swordsman].map(Who::Guard);
    for who in guards.into_iter().chain([Who::Bear, Who::Hollow]) {
        let mut director = hear(Event::WoundUp(beside(-1.5, 0.0), who)).2;
        assert!(
            director.advance(0.3, Mood::Play, 0).background < 0.6,
            "{who:?}"
        );
        let later = listen(&mut director, &situation(), Mood::Play, 2).1;
        assert_eq!(later.background, 1.0, "{who:?}");
    }
}

#[test]
fn a_crowd_shouts_once_unless_one_is_much_nearer_and_each_side_is_captioned() {
    let shout = |east, south| Event::Minded {
        at: beside(east, south),
        kind: GuardKind::Axe,
        mind: Mind::Chasing,
        clue: None,
    };
    let mut director = Director::default();
    let mut voices = |events: &[Event], seconds: u64| {
        let clock = seconds * u64::from(RATE);
        director.advance(0.0, Mood::Play, clock);
        director.hear(situation(), events);
        let started = director.advance(0.0, Mood::Play, clock).playbacks;
        let shouts = started.iter().filter(|it| it.sound == "guard chase");
        (shouts.count(), director.captions().len())
    };
    assert_eq!(voices(&[shout(-14.0, 0.0), shout(-13.0, 3.0)], 0), (1, 1));
    assert_eq!(voices(&[shout(2.0, 0.0), shout(-3.0, 0.0)], 1), (1, 2));
    assert_eq!(voices(&[shout(-14.0, 0.0)], 3).0, 1);
}
