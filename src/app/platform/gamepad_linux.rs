//! Gamepads on Linux, read from the kernel so that no library is needed to build or to run.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::MetadataExt;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode as Key};
use glam::Vec2;

use crate::app::input::{Pad, PadEvent};

/// The time between two looks for a pad that has been plugged in.
const PERIOD: Duration = Duration::from_secs(1);
/// Sony and Nintendo. Their drivers report the top and left buttons by place, and others by letter.
const BY_PLACE: [u16; 2] = [0x054c, 0x057e];

const BUTTONS: [(Key, Pad); 16] = [
    (Key::BTN_SOUTH, Pad::A),
    (Key::BTN_EAST, Pad::B),
    (Key::BTN_WEST, Pad::X),
    (Key::BTN_NORTH, Pad::Y),
    (Key::BTN_TL, Pad::LB),
    (Key::BTN_TR, Pad::RB),
    (Key::BTN_TL2, Pad::LT),
    (Key::BTN_TR2, Pad::RT),
    (Key::BTN_THUMBL, Pad::LS),
    (Key::BTN_THUMBR, Pad::RS),
    (Key::BTN_SELECT, Pad::Back),
    (Key::BTN_START, Pad::Start),
    (Key::BTN_DPAD_UP, Pad::Up),
    (Key::BTN_DPAD_DOWN, Pad::Down),
    (Key::BTN_DPAD_LEFT, Pad::Left),
    (Key::BTN_DPAD_RIGHT, Pad::Right),
];

/// Every gamepad, as if they were one.
pub struct Gamepads(Receiver<PadEvent>);

impl Gamepads {
    /// Starts to listen, for as long as the process lasts. A device that cannot be read is left out.
    pub fn open() -> Self {
        let (sender, events) = mpsc::channel();
        thread::spawn(move || look_out(&sender));
        Self(events)
    }

    /// The oldest event that has not been taken.
    pub fn take(&mut self) -> Option<PadEvent> {
        self.0.try_recv().ok()
    }
}

/// Gives each pad a thread. A device is tried again if it changes, since leave to read it is
/// granted a moment after it appears.
fn look_out(sender: &Sender<PadEvent>) {
    let (mut tried, mut readers) = (HashSet::new(), HashMap::<_, JoinHandle<()>>::new());
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in std::fs::read_dir("/dev/input")
            .into_iter()
            .flatten()
            .flatten()
        {
            let changed = entry.metadata().ok().map(|m| (m.ctime(), m.ctime_nsec()));
            let path = entry.path();
            if entry.file_name().to_string_lossy().starts_with("event")
                && !readers.contains_key(&path)
                && tried.insert((path.clone(), changed))
                && let Ok(device) = Device::open(&path)
                && let Some(dialect) = Dialect::of(&device)
            {
                let sender = sender.clone();
                readers.insert(path, thread::spawn(move || read(device, dialect, &sender)));
            }
        }
        thread::sleep(PERIOD);
    }
}

fn read(mut device: Device, mut dialect: Dialect, sender: &Sender<PadEvent>) {
    while let Ok(events) = device.fetch_events() {
        for event in events.flat_map(|event| dialect.translate(event)) {
            _ = sender.send(event);
        }
    }
    _ = sender.send(PadEvent::Gone);
}

/// How one pad's driver speaks.
struct Dialect {
    vendor: u16,
    /// The least and greatest value of each axis.
    ranges: HashMap<Axis, (i32, i32)>,
    stick: Vec2,
}

impl Dialect {
    fn of(device: &Device) -> Option<Self> {
        let (keys, axes) = (device.supported_keys()?, device.get_absinfo().ok()?);
        let ranges = axes.map(|(axis, info)| (axis, (info.minimum(), info.maximum())));
        keys.contains(Key::BTN_SOUTH).then(|| Self {
            vendor: device.input_id().vendor(),
            ranges: ranges.collect(),
            stick: Vec2::ZERO,
        })
    }

    fn translate(&mut self, event: InputEvent) -> Vec<PadEvent> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                let key = match (key, BY_PLACE.contains(&self.vendor)) {
                    (Key::BTN_NORTH, false) => Key::BTN_WEST,
                    (Key::BTN_WEST, false) => Key::BTN_NORTH,
                    _ => key,
                };
                let found = BUTTONS.iter().filter(|pair| pair.0 == key);
                found
                    .map(|pair| PadEvent::Button(pair.1, value != 0))
                    .collect()
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.moved(axis, value),
            _ => Vec::new(),
        }
    }

    fn moved(&mut self, axis: Axis, value: i32) -> Vec<PadEvent> {
        let (least, most) = self.ranges.get(&axis).copied().unwrap_or((-1, 1));
        let share = (value as f32 - least as f32) / (most as f32 - least as f32).max(1.0);
        let trigger = |button| vec![PadEvent::Button(button, share > 0.3)];
        let hat = |ends: [Pad; 2]| {
            let states = ends.into_iter().zip([share < 0.25, share > 0.75]);
            states
                .map(|(end, down)| PadEvent::Button(end, down))
                .collect()
        };
        // On a pad with no RX axis, Z and RZ are the right stick.
        let z_is_trigger = self.ranges.contains_key(&Axis::ABS_RX);
        match axis {
            Axis::ABS_X | Axis::ABS_Y => {
                self.stick[usize::from(axis == Axis::ABS_Y)] = 2.0 * share - 1.0;
                vec![PadEvent::Stick(self.stick)]
            }
            Axis::ABS_HAT0X => hat([Pad::Left, Pad::Right]),
            Axis::ABS_HAT0Y => hat([Pad::Up, Pad::Down]),
            Axis::ABS_BRAKE => trigger(Pad::LT),
            Axis::ABS_GAS => trigger(Pad::RT),
            Axis::ABS_Z if z_is_trigger => trigger(Pad::LT),
            Axis::ABS_RZ if z_is_trigger => trigger(Pad::RT),
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use evdev::{AbsoluteAxisEvent, KeyEvent};

    use super::*;

    #[test]
    fn two_makers_pads_give_the_same_events() {
        let pads = [
            (0x045e, (-32768, 32767), Key::BTN_NORTH),
            (0x054c, (0, 255), Key::BTN_WEST),
        ];
        for (vendor, range, left_button) in pads {
            let axes = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_Z, Axis::ABS_RX];
            let mut pad = Dialect {
                vendor,
                ranges: axes.map(|axis| (axis, range)).into(),
                stick: Vec2::ZERO,
            };
            let pressed = pad.translate(*KeyEvent::new(left_button, 1));
            assert_eq!(pressed, [PadEvent::Button(Pad::X, true)]);
            let mut moved = |axis, value| pad.translate(*AbsoluteAxisEvent::new(axis, value));
            assert_eq!(moved(Axis::ABS_Y, range.0), [PadEvent::Stick(-Vec2::Y)]);
            assert_eq!(
                moved(Axis::ABS_Z, range.1),
                [PadEvent::Button(Pad::LT, true)]
            );
            let hat = [(Pad::Left, false), (Pad::Right, true)];
            assert_eq!(
                moved(Axis::ABS_HAT0X, 1),
                hat.map(|(b, down)| PadEvent::Button(b, down))
            );
        }
    }
}
