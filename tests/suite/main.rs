//! Every integration test, in one binary so that it is linked once.

mod architecture;
mod rig_files;
mod rig_poses;
