use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use glam::{UVec2, Vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::texture::{self, DrawTextureParams, RenderTarget, RenderTargetParams};
use macroquad::{color, math, window};
use miniquad::conf::{Conf, LinuxBackend, Platform};
use miniquad::{EventHandler, KeyCode, KeyMods};

use super::display::{self, WITHOUT_A_WINDOW};
use super::{Flow, Pace, Screen, Watch};
use crate::gpu::Gl;
use crate::render::Renderer;

/// Plays `flow` in a window until the player quits, reloading the level from `watch`.
///
/// The outcome of each try is also printed, and so is each reload or its faults.
pub fn open(flow: Flow, watch: Option<Watch>) -> Result<()> {
    // A display that fails to open never starts the future, which leaves these for the next.
    let waiting = Rc::new(RefCell::new(Some((flow, watch))));
    let ended = Rc::new(RefCell::new(Ok(())));
    display::first_that_opens(|backend| {
        let (waiting, ended) = (waiting.clone(), ended.clone());
        macroquad::Window::from_config(settings(backend), async move {
            display::opened();
            let (flow, watch) = waiting.take().expect("only one window opens");
            *ended.borrow_mut() = frames(flow, watch).await;
        });
    })
    .map_err(|cause| anyhow!("{cause}; {WITHOUT_A_WINDOW}"))?;
    ended.replace(Ok(()))
}

fn settings(linux_backend: LinuxBackend) -> Conf {
    Conf {
        window_title: "Emberwatch".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        icon: None,
        platform: Platform {
            linux_backend,
            linux_wm_class: "emberwatch",
            ..Platform::default()
        },
        ..Conf::default()
    }
}

async fn frames(mut flow: Flow, watch: Option<Watch>) -> Result<()> {
    let events = register_input_subscriber();
    let mut canvas = Canvas {
        renderer: with_gl(Renderer::new).with_context(|| {
            format!("this display's OpenGL cannot draw the game, but {WITHOUT_A_WINDOW}")
        })?,
        still: None,
    };
    let mut last = Instant::now();
    while flow.screen() != Screen::Closed {
        let began = Instant::now();
        Keys::deliver(&mut flow, events);
        if let Some(save) = watch.as_ref().and_then(Watch::take) {
            flow.reload(save);
        }
        flow.advance((began - last).as_secs_f32());
        last = began;
        for line in flow.take_news() {
            // The game goes on whether or not anyone reads this.
            _ = writeln!(io::stdout(), "{line}");
        }

        canvas.show(&flow);
        window::next_frame().await;
        // Vsync is only a hint. Where it holds, it has already used up this time.
        thread::sleep(shortest_frame(flow.pace()).saturating_sub(began.elapsed()));
    }
    Ok(())
}

fn shortest_frame(pace: Pace) -> Duration {
    let frames_a_second = match pace {
        Pace::Play => 150,
        Pace::Backdrop => 30,
        Pace::Still => 12,
    };
    Duration::from_secs(1) / frames_a_second
}

/// The window's picture.
struct Canvas {
    renderer: Renderer,
    /// While nothing moves, the frame is drawn once and kept here, with its size.
    still: Option<(UVec2, RenderTarget)>,
}

impl Canvas {
    fn show(&mut self, flow: &Flow) {
        // The physical size: macroquad's own is divided by the HiDPI scale.
        let pixels = Vec2::from(miniquad::window::screen_size()).as_uvec2();
        let pixels = pixels.max(UVec2::ONE);
        let mut draw = |pass| with_gl(|gl| self.renderer.draw(gl, &flow.scene(pixels), pass));
        if flow.pace() != Pace::Still {
            self.still = None;
            return draw(None);
        }
        self.still.take_if(|(size, _)| *size != pixels);
        let (_, still) = self.still.get_or_insert_with(|| {
            let with_depth = RenderTargetParams {
                depth: true,
                ..Default::default()
            };
            let still = texture::render_target_ex(pixels.x, pixels.y, with_depth);
            draw(Some(still.render_pass.raw_miniquad_id()));
            (pixels, still)
        });
        let whole_window = DrawTextureParams {
            dest_size: Some(math::vec2(window::screen_width(), window::screen_height())),
            flip_y: true,
            ..Default::default()
        };
        texture::draw_texture_ex(&still.texture, 0.0, 0.0, color::WHITE, whole_window);
    }
}

/// Lends macroquad's GL context to `draw`, which must not call macroquad.
#[expect(unsafe_code, reason = "macroquad has no safe way to its context")]
fn with_gl<T>(draw: impl FnOnce(&mut Gl) -> T) -> T {
    // SAFETY: the borrow ends with this call, and the renderer knows nothing of macroquad, so
    // nothing else touches the context meanwhile.
    let mut gl = unsafe { window::get_internal_gl() };
    gl.flush();
    draw(gl.quad_context)
}

/// Hands the window's events to the flow, in the order that they came.
struct Keys<'a> {
    flow: &'a mut Flow,
    left: bool,
}

impl Keys<'_> {
    /// Focus that leaves and returns within one frame is not lost. X11 reports just that when a
    /// window under the pointer is given the keyboard.
    fn deliver(flow: &mut Flow, subscriber: usize) {
        let mut keys = Keys { flow, left: false };
        repeat_all_miniquad_input(&mut keys, subscriber);
        if keys.left {
            keys.flow.lose_focus();
        }
    }
}

impl EventHandler for Keys<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is not used: on X11 it stays set for a key released in another window.
    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _repeat: bool) {
        self.flow.press(key);
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.flow.release(key);
    }

    /// This is how miniquad reports that focus has left, and the next that it is back.
    fn window_minimized_event(&mut self) {
        self.flow.release_all();
        self.left = true;
    }

    fn window_restored_event(&mut self) {
        self.left = false;
    }
}
