//! Every integration test, in one binary so that it is linked once.

mod architecture;
mod campfire;
mod command_line;
mod creatures;
mod damaged_levels;
mod flow;
mod guards;
mod lab;
mod level_files;
mod light_scene;
mod long_shadows;
mod looks;
mod mod_folders;
mod movement;
mod occluders;
mod reach;
mod rig_files;
mod rig_poses;
mod scenario;
mod scenes;
mod shapes;
mod soak;
mod sound;
mod sweep;
mod walk;
mod window;
