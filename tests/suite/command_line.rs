//! The built program, run from outside the checkout and with no display, as a user would.

use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::level_files::{YARD, yard_with};

/// An empty folder to run the program in.
pub struct Folder(pub TempDir);

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Folder {
    /// A folder with these names and contents in it.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// The program, ready to start here with the words of `line`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberwatch"));
        command.args(line.split_whitespace()).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // The real user's settings, progress and mods are never touched.
        command.env("XDG_CONFIG_HOME", self.0.path().join("config"));
        command.env("XDG_DATA_HOME", self.0.path().join("data"));
        command
    }

    /// Runs the program to its end.
    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }
}

impl Run {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[test]
fn it_gives_its_version_and_help_for_every_command() {
    let folder = Folder::with(&[]);
    let version = format!("emberwatch {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(folder.run("--version").out, version);

    let help = folder.run("--help").out;
    let listed = help.split_once("Commands:\n").unwrap().1.lines();
    let commands = listed.map_while(|line| line.trim().split_once(' '));
    let commands: Vec<_> = commands.filter(|(name, _)| *name != "help").collect();
    assert!(commands.iter().any(|(name, _)| *name == "check"), "{help}");
    for (name, summary) in commands {
        let run = folder.run(&format!("{name} --help"));
        assert_eq!(run.status, Some(0));
        assert!(!summary.trim().is_empty(), "{name} has no summary");
        assert!(run.out.contains(&format!("Usage: emberwatch {name}")));
    }
}

#[test]
fn a_misspelt_command_or_flag_is_named() {
    let folder = Folder::with(&[]);
    for (line, named) in [
        ("chek a", "'check'"),
        ("check --fast a", "--fast"),
        ("check", "LEVEL"),
    ] {
        let run = folder.run(line);
        assert!(
            run.status == Some(2) && run.errors.contains(named),
            "{run:?}"
        );
    }
}

#[test]
fn check_passes_a_sound_level_under_any_name() {
    let run = Folder::with(&[("двор.ron", YARD)]).run("check двор.ron");
    assert_eq!((run.status, &*run.out), (Some(0), "двор.ron: ok\n"));
}

#[test]
fn check_reports_on_every_file_and_fails_if_any_does() {
    let bad = yard_with("Lamp", "Lmap");
    let folder = Folder::with(&[("bad.ron", &bad), ("good.ron", YARD)]);
    let run = folder.run("check bad.ron absent.ron . good.ron");
    assert_eq!(run.status, Some(1));
    let starts = [
        "bad.ron:27:9: unknown thing `Lmap`; did you mean `Lamp`?",
        "    Lmap(at: (4, 1)",
        "    ^",
        "absent.ron:1:1: cannot read the file: ",
        "./mod.ron:1:1: there is no such file; a mod is ",
        "good.ron: ok",
    ];
    assert_eq!(run.out.lines().count(), starts.len(), "{run:?}");
    for (line, start) in run.out.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = Folder::with(&[("yard.ron", YARD)]);
    for line in ["check yard.ron", "--help"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = Run::of(folder.command(line).stdout(writer));
        assert!(
            matches!(run.status, Some(0 | 1)) && run.errors.is_empty(),
            "{run:?}"
        );
    }
}
