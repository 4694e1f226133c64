use super::body::Body;
use super::combat::Attack;
use super::journey::Journey;
use super::puppet::Puppet;

/// The parts of a guard or a beast that carry out what its mind has decided.
pub struct Limbs<'a> {
    /// Where it goes.
    pub body: &'a mut Body,
    /// By what way.
    pub journey: &'a mut Journey,
    /// At whom it strikes.
    pub attack: &'a mut Attack,
    /// What it is seen to do.
    pub puppet: &'a mut Puppet,
}

/// The query for [`Limbs`].
pub type Parts<'a> = (
    &'a mut Body,
    &'a mut Journey,
    &'a mut Attack,
    &'a mut Puppet,
);

impl<'a> Limbs<'a> {
    /// Names the parts.
    pub fn new((body, journey, attack, puppet): Parts<'a>) -> Self {
        Self {
            body,
            journey,
            attack,
            puppet,
        }
    }
}
