//! The few GL calls that miniquad does not offer. All exist in WebGL2 too.

#![allow(unsafe_code)]

use glam::UVec2;
use miniquad::gl::*;
use miniquad::{RawId, TextureId};

use super::Gl;

const TEXTURE_COMPARE_MODE: u32 = 0x884C;
const COMPARE_REF_TO_TEXTURE: i32 = 0x884E;
const DEPTH_COMPONENT24: i32 = 0x81A6;
const MAX: u32 = 0x8008;

// SAFETY, for every block here: a `Gl` exists only while its context is current and its functions
// are loaded, and each pointer is null or points to as much memory as the call is told of.

/// Gives a depth texture 24 bits, and makes `sampler2DShadow` compare before it filters.
pub fn make_shadow_map(gl: &mut Gl, texture: TextureId, size: UVec2) {
    // Forgetting the bound textures first keeps miniquad's record of them true.
    gl.commit_frame();
    unsafe {
        #[allow(irrefutable_let_patterns)] // Apple targets have a Metal variant too.
        let RawId::OpenGl(id) = gl.texture_raw_id(texture) else {
            unreachable!("the context is OpenGL")
        };
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, id);
        glTexImage2D(
            GL_TEXTURE_2D,
            0,
            DEPTH_COMPONENT24,
            size.x as i32,
            size.y as i32,
            0,
            GL_DEPTH_COMPONENT,
            GL_UNSIGNED_INT,
            std::ptr::null(),
        );
        glTexParameteri(GL_TEXTURE_2D, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
}

/// Declares that the current pass has no colour; without this, GL 3.3 calls it incomplete.
pub fn drop_colour(_: &mut Gl) {
    unsafe {
        glDrawBuffers(1, &0);
        glReadBuffer(0);
    }
}

/// Turns depth writes on or off. miniquad's own switch turns the depth test off with them.
pub fn write_depth(_: &mut Gl, write: bool) {
    unsafe { glDepthMask(write.into()) }
}

/// Makes blending keep the greater value, or add again.
pub fn blend_max(_: &mut Gl, max: bool) {
    let equation = if max { MAX } else { GL_FUNC_ADD };
    unsafe { glBlendEquationSeparate(equation, equation) }
}

/// Turns colour writes on or off. Through miniquad, a mask would outlive its draw and spoil clears.
pub fn write_colour(_: &mut Gl, write: bool) {
    let write = write.into();
    unsafe { glColorMask(write, write, write, write) }
}

/// Turns the scissor on before a clear. miniquad does so only once a pipeline is applied.
pub fn enable_scissor(_: &mut Gl) {
    unsafe { glEnable(GL_SCISSOR_TEST) }
}

/// Starts the work that has been asked for so far, without waiting for it.
pub fn flush(_: &mut Gl) {
    unsafe { glFlush() }
}

/// Waits until every call so far has been carried out.
pub fn finish(_: &mut Gl) {
    unsafe { glFinish() }
}

/// The RGBA pixels of the current pass within `size` of its origin, bottom row first.
pub fn read(_: &mut Gl, size: UVec2) -> Vec<u8> {
    let mut pixels = vec![0; 4 * size.x as usize * size.y as usize];
    let (width, height, into) = (size.x as i32, size.y as i32, pixels.as_mut_ptr().cast());
    unsafe { glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, into) };
    pixels
}
