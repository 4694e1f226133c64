//! Keeps `docs/shadows.md` true to the source.

use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = "docs/shadows.md";

fn in_checkout(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: impl AsRef<Path>) -> String {
    let path = in_checkout(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// `text` on one line, so that indentation and line breaks do not count.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A quotation opens with `// PATH`, and `// ...` stands for lines left out.
#[test]
fn every_quoted_line_is_in_the_file_that_it_names() {
    let page = read(PAGE);
    let blocks = page.split("```").skip(1).step_by(2);
    let quotations: Vec<_> = blocks.filter(|block| !block.starts_with("sh")).collect();
    assert!(quotations.len() > 10);
    let mut stale = Vec::new();
    for block in quotations {
        let [_language, path, code] = block.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("this quotation names no file: {block}");
        };
        let source = words(&read(path.trim_start_matches("// ").trim_end()));
        let missing = code
            .split("// ...")
            .filter(|part| !source.contains(&words(part)));
        stale.extend(missing.map(|part| format!("{path}: {}", words(part))));
    }
    assert!(stale.is_empty(), "{stale:#?}");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let page = read(PAGE);
    let links = page
        .split("](")
        .skip(1)
        .filter_map(|rest| rest.split(')').next());
    let leads = |link: &&str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let path = match file {
            "" => in_checkout(PAGE),
            _ => in_checkout(PAGE).with_file_name(file),
        };
        let is_heading = |line: &str| {
            let heading = line.trim_start_matches('#').trim().to_lowercase();
            line.starts_with('#') && heading.replace(' ', "-") == anchor
        };
        path.exists() && (anchor.is_empty() || read(path).lines().any(is_heading))
    };
    let broken: Vec<_> = links.filter(|link| !leads(link)).collect();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_pictures_stay_small() {
    let pictures = fs::read_dir(in_checkout("docs/pictures")).unwrap();
    let bytes: u64 = pictures
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    assert!(bytes < 3_000_000, "{bytes} bytes");
}
