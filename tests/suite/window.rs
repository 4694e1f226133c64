//! The real window, on an X server of its own, with real key presses.
//!
//! Nothing here depends on how fast the machine is: keys stay down, and each step waits until the
//! game prints that it has happened.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use emberwatch::content::Mod;

use crate::command_line::{Folder, Run};

/// How long any one step may take before the test gives up.
const PATIENCE: Duration = Duration::from_secs(120);

/// A passage that runs east and then south. Neither key alone reaches its exit.
const PASSAGE: &str = r#"(
    version: 1, name: "Passage", hour: 12, player: (0, 0), exit: (2, 3),
    heights: ["111", "441", "441", "441"],
)"#;

/// A yard whose campfire lies east of the player, and whose exit does not.
const CAMP: &str = r#"(
    version: 1, name: "Camp", hour: 12, player: (0, 0), exit: (0, 3),
    heights: ["1111111", "1111111", "1111111", "1111111"], things: [Campfire(at: (6, 0))],
)"#;

/// A process that is read line by line, and that ends with the test.
struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let started = command.stdout(Stdio::piped()).spawn();
        let mut child = started.unwrap_or_else(|error| panic!("{command:?}: {error}; {INSTALL}"));
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.ok()?).ok())
        });
        Self { child, lines }
    }

    /// The next line that starts with `start`.
    #[track_caller]
    fn line(&self, start: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        let found = lines.find(|line| line.starts_with(start));
        found.unwrap_or_else(|| panic!("`{start}` was never printed"))
    }

    #[track_caller]
    fn ends_well(&mut self) {
        assert_eq!(
            self.lines.recv_timeout(PATIENCE),
            Err(RecvTimeoutError::Disconnected)
        );
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

const INSTALL: &str = "install xvfb and xdotool, as scripts/test does";

struct Desktop {
    display: String,
    _server: Process,
}

impl Desktop {
    fn new(options: &str) -> Self {
        let options =
            format!("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 {options}");
        let mut xvfb = Command::new("Xvfb");
        // It complains of each display number that it finds taken.
        let server = Process::start(xvfb.args(options.split_whitespace()).stderr(Stdio::null()));
        Self {
            display: format!(":{}", server.line("")),
            _server: server,
        }
    }

    fn xdotool(&self, line: &str) -> Run {
        let mut command = Command::new("xdotool");
        Run::of(command.args(line.split(' ')).env("DISPLAY", &self.display))
    }

    /// Starts the game, and gives its window the keyboard once it is there.
    fn open(&self, folder: &Folder, line: &str) -> Process {
        let mut game = Process::start(folder.command(line).env("DISPLAY", &self.display));
        let began = Instant::now();
        let find = "search --onlyvisible --name ^Emberwatch$ getwindowgeometry";
        while !self.xdotool(find).out.contains("1280x720") {
            assert!(game.child.try_wait().unwrap().is_none(), "the game ended");
            assert!(began.elapsed() < PATIENCE, "no window opened");
            thread::sleep(Duration::from_millis(100));
        }
        // A small window is quicker to draw in software.
        self.xdotool("search --name ^Emberwatch$ windowsize %1 320 180 mousemove --window %1 9 9");
        self.xdotool("search --name ^Emberwatch$ windowfocus --sync");
        game
    }

    /// Repeats `line` until the game has ended, since a score takes no keys until it shows.
    fn until_it_ends(&self, game: &mut Process, line: &str) {
        let began = Instant::now();
        while game.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "the game did not end");
            self.xdotool(line);
            thread::sleep(Duration::from_millis(200));
        }
        assert!(game.child.wait().unwrap().success());
    }
}

#[test]
fn real_keys_take_the_player_to_the_exit_and_saves_reload_the_level() {
    let (desktop, folder) = (Desktop::new(""), Folder::with(&[("passage.ron", PASSAGE)]));
    let mut game = desktop.open(&folder, "play passage.ron");
    desktop.xdotool("keydown d keydown Down");
    assert!(game.line("Passage: escaped").ends_with("never seen"));
    desktop.xdotool("keyup d keyup Down");

    let [path, spare] = ["passage.ron", "spare"].map(|name| folder.0.path().join(name));
    fs::write(&path, PASSAGE.replace("hour", "huor")).unwrap();
    game.line("passage.ron:2:34: unknown field `huor`");
    fs::remove_file(&path).unwrap();
    game.line("passage.ron:1:1: cannot read the file");
    let reversed = PASSAGE.replace("(0, 0), exit: (2, 3)", "(2, 3), exit: (0, 0)");
    fs::write(&spare, reversed.replace("Passage", "Return")).unwrap();
    fs::rename(&spare, &path).unwrap();
    game.line("Return: reloaded");

    desktop.xdotool("keydown shift keydown w keydown Left");
    game.line("Return: escaped");
    desktop.xdotool("keyup shift keyup w keyup Left");
    desktop.until_it_ends(&mut game, "key Escape Return");
    game.ends_well();
}

#[test]
fn a_second_sitting_continues_at_the_campfire_with_the_setting_that_was_changed() {
    let (desktop, folder) = (Desktop::new(""), Folder::with(&[]));
    let home = folder.0.path();
    let camp = home.join("data/emberwatch/mods/camp");
    fs::create_dir_all(camp.join("levels")).unwrap();
    fs::write(camp.join("mod.ron"), "(version: 1, name: \"Camp\")").unwrap();
    fs::write(camp.join("levels/camp.ron"), CAMP).unwrap();

    // Title, Mods, the mod, its level; then the pause, Settings, and the difficulty.
    let mut game = desktop.open(&folder, "");
    desktop.xdotool("key Down Down Return Return Return");
    assert_eq!(game.line("Camp: "), "Camp: begun");
    desktop.xdotool("keydown d");
    game.line("Camp: reached a campfire");
    desktop.xdotool("keyup d key Escape Down Down Down Return Down Left Escape Down Down Return");
    game.ends_well();
    let settings = fs::read_to_string(home.join("config/emberwatch/settings.ron")).unwrap();
    assert!(settings.contains("difficulty: Gentle"), "{settings}");

    let mut game = desktop.open(&folder, "");
    desktop.xdotool("key Return");
    assert_eq!(game.line("Camp: "), "Camp: begun at the campfire");
    desktop.xdotool("key Escape Up Return");
    game.ends_well();
    assert!(home.join("data/emberwatch/progress.ron").exists());
}

#[test]
fn enter_alone_leads_from_the_title_into_the_first_level() {
    let (desktop, folder) = (Desktop::new(""), Folder::with(&[]));
    let mut game = desktop.open(&folder, "");
    desktop.xdotool("key --repeat 8 --repeat-delay 0 Return");
    let first = Mod::game().title(&Mod::game().manifest().levels[0]);
    game.line(&format!("{first}: begun"));
    // Only the pause has Quit above its first row and is opened by Escape.
    desktop.xdotool("key Escape Up Return");
    game.ends_well();
}

#[test]
fn the_same_four_places_walk_on_french_and_russian_keyboards() {
    let reversed = PASSAGE.replace("(0, 0), exit: (2, 3)", "(2, 3), exit: (0, 0)");
    for layout in ["fr", "ru"] {
        let (desktop, folder) = (Desktop::new(""), Folder::with(&[("back.ron", &reversed)]));
        let mut set = Command::new("setxkbmap");
        let set = Run::of(set.arg(layout).env("DISPLAY", &desktop.display));
        assert_eq!(set.status, Some(0));
        let game = desktop.open(&folder, "play back.ron");
        // The server's numbers for the places of W, A and S. Were S not let go, it would cancel W.
        desktop.xdotool("keydown 39 keydown 25 keydown 38 keyup 39");
        game.line("Passage: escaped");
    }
}

#[test]
fn the_context_that_windows_is_asked_for_is_enough_to_play() {
    let here = PASSAGE.replace("exit: (2, 3)", "exit: (0, 0)");
    let (desktop, folder) = (Desktop::new(""), Folder::with(&[("here.ron", &here)]));
    // Mesa then refuses any GLSL above 140, and all that a forward-compatible context drops.
    let strict = [
        ("MESA_GL_VERSION_OVERRIDE", "3.1FC"),
        ("MESA_GLSL_VERSION_OVERRIDE", "140"),
    ];
    let mut game = folder.command("play here.ron");
    Process::start(game.env("DISPLAY", &desktop.display).envs(strict)).line("Passage: escaped");
}

#[test]
fn with_wayland_alone_a_window_opens_and_plays() {
    let here = PASSAGE.replace("exit: (2, 3)", "exit: (0, 0)");
    let (desktop, folder) = (Desktop::new(""), Folder::with(&[("here.ron", &here)]));
    let (sockets, began) = (folder.0.path(), Instant::now());
    // With no X server under it, Weston has no seat.
    let mut weston = Command::new("weston");
    weston.args("--backend=x11-backend.so --use-pixman --no-config --socket=ours".split(' '));
    weston
        .env("DISPLAY", &desktop.display)
        .env("XDG_RUNTIME_DIR", sockets);
    let _weston = Process::start(weston.stderr(Stdio::null()));
    while !sockets.join("ours").exists() {
        assert!(began.elapsed() < PATIENCE, "Weston did not start");
        thread::sleep(Duration::from_millis(100));
    }
    let mut game = folder.command("play here.ron");
    game.env("WAYLAND_DISPLAY", "ours")
        .env("XDG_RUNTIME_DIR", sockets);
    Process::start(&mut game).line("Passage: escaped");
}

#[test]
fn with_no_usable_display_one_line_says_why_and_what_works_without_one() {
    let folder = Folder::with(&[("passage.ron", PASSAGE)]);
    let desktop = Desktop::new("-extension GLX");
    let nowhere = folder.0.path().join("absent").display().to_string();
    let no_gl = [
        ("DISPLAY", &*desktop.display),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", &nowhere),
    ];
    let cases: [(&[_], _); 4] = [
        (&[], "there is no display"),
        (
            &[("DISPLAY", "nonsense")],
            "the X11 display nonsense cannot be opened",
        ),
        (&[("WAYLAND_DISPLAY", &*nowhere)], "absent cannot be opened"),
        (&no_gl, "has no usable OpenGL"),
    ];
    for (variables, cause) in cases {
        for line in ["", "play passage.ron"] {
            let run = Run::of(folder.command(line).envs(variables.iter().copied()));
            assert_eq!(
                (run.status, run.errors.lines().count()),
                (Some(1), 1),
                "{run:?}"
            );
            assert!(run.errors.contains(cause), "{run:?}");
            assert!(run.errors.contains("check, walk, shot, map and bench"));
        }
    }
}

#[test]
fn a_driver_that_is_too_old_is_named_in_the_last_line() {
    let (desktop, folder) = (Desktop::new(""), Folder::with(&[]));
    // The first refuses a context, with complaints of its own. The others give one.
    for (version, words) in [("1.4", ""), ("2.1", "only 2.1"), ("3.0", "only 3.0")] {
        let too_old = [
            ("DISPLAY", &*desktop.display),
            ("MESA_GL_VERSION_OVERRIDE", version),
        ];
        let run = Run::of(folder.command("").envs(too_old));
        let last = run.errors.lines().last().unwrap_or_default();
        let told = last.contains("has no usable OpenGL 3.3") && last.contains(words);
        assert!(run.status == Some(1) && told, "{run:?}");
    }
}
