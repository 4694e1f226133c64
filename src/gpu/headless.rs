//! An OpenGL context with no window and no display, through EGL's surfaceless platform.

#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_void};
use std::ptr::null_mut;
use std::sync::{Once, OnceLock};

use anyhow::{Context, Result, anyhow, ensure};
use libloading::Library;
use miniquad::GlContext;

use super::Gl;

type Handle = *mut c_void;

const PLATFORM_SURFACELESS: u32 = 0x31DD;
const OPENGL_API: u32 = 0x30A2;
/// Major version 3, minor version 3, the core profile, and the end of the list.
const OPENGL_3_3_CORE: [i32; 7] = [0x3098, 3, 0x30FB, 3, 0x30FD, 1, 0x3038];

/// A context that is current on the thread that made it. Each thread may hold one at a time.
pub struct Headless {
    gl: GlContext,
    egl: &'static Egl,
    display: Handle,
    context: Handle,
}

impl Headless {
    /// Makes a context, or says what to install.
    pub fn new() -> Result<Self> {
        Self::open().context(match cfg!(target_os = "linux") {
            true => {
                "cannot draw without a window: that needs OpenGL 3.3 through EGL \
                 (on Debian and Ubuntu, install libegl1 and libgl1-mesa-dri)"
            }
            false => "drawing without a window works only on Linux",
        })
    }

    /// The context.
    pub fn gl(&mut self) -> &mut Gl {
        &mut self.gl
    }

    fn open() -> Result<Self> {
        static EGL: OnceLock<Result<Egl, libloading::Error>> = OnceLock::new();
        static FUNCTIONS: Once = Once::new();
        let egl = EGL.get_or_init(Egl::load).as_ref();
        let egl = egl.map_err(|error| anyhow!("libEGL.so.1: {error}"))?;
        // SAFETY: the calls follow the EGL 1.5 specification, and each result is checked before use.
        unsafe {
            let display = (egl.get_display)(PLATFORM_SURFACELESS, null_mut(), null_mut());
            let ready =
                !display.is_null() && (egl.initialize)(display, null_mut(), null_mut()) != 0;
            ensure!(ready, "EGL has no surfaceless platform");
            ensure!((egl.bind_api)(OPENGL_API) != 0, "EGL has no OpenGL");
            let wanted = OPENGL_3_3_CORE.as_ptr();
            let context = (egl.create_context)(display, null_mut(), null_mut(), wanted);
            let current = !context.is_null()
                && (egl.make_current)(display, null_mut(), null_mut(), context) != 0;
            ensure!(current, "the driver has no OpenGL 3.3");
            FUNCTIONS.call_once(|| {
                miniquad::gl::load_gl_funcs(|name| {
                    (egl.get_proc_address)(CString::new(name).ok()?.as_ptr())
                });
            });
            Ok(Self {
                gl: GlContext::new(),
                egl,
                display,
                context,
            })
        }
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        // SAFETY: both handles are alive, and `self` never leaves its thread.
        unsafe {
            (self.egl.make_current)(self.display, null_mut(), null_mut(), null_mut());
            (self.egl.destroy_context)(self.display, self.context);
        }
    }
}

struct Egl {
    get_display: unsafe extern "C" fn(u32, Handle, *const isize) -> Handle,
    initialize: unsafe extern "C" fn(Handle, *mut i32, *mut i32) -> u32,
    bind_api: unsafe extern "C" fn(u32) -> u32,
    create_context: unsafe extern "C" fn(Handle, Handle, Handle, *const i32) -> Handle,
    destroy_context: unsafe extern "C" fn(Handle, Handle) -> u32,
    make_current: unsafe extern "C" fn(Handle, Handle, Handle, Handle) -> u32,
    get_proc_address: unsafe extern "C" fn(*const c_char) -> Option<unsafe extern "C" fn()>,
    _library: Library,
}

impl Egl {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: the types are those of EGL/egl.h, and the library is kept with its functions.
        unsafe {
            let library = Library::new("libEGL.so.1")?;
            Ok(Self {
                get_display: *library.get("eglGetPlatformDisplay")?,
                initialize: *library.get("eglInitialize")?,
                bind_api: *library.get("eglBindAPI")?,
                create_context: *library.get("eglCreateContext")?,
                destroy_context: *library.get("eglDestroyContext")?,
                make_current: *library.get("eglMakeCurrent")?,
                get_proc_address: *library.get("eglGetProcAddress")?,
                _library: library,
            })
        }
    }
}
