/**
 * Arbitraries of rigs, clips, motions and calls, as small values that print well and shrink.
 *
 * <p>A new feature is added once, and is then met by the properties of mirroring, rollback, copying, crowds and saving:
 * what it adds to a rig goes in {@link dev.karakuri.spec.arbitrary.RigPieces}, and what a game calls goes in
 * {@link dev.karakuri.spec.arbitrary.Calls}. A new getter goes in {@link dev.karakuri.spec.arbitrary.Reading}.
 *
 * <p>A value refers to a joint, a clip or a layer by a <i>pick</i>: a number that wraps round however many there are. So
 * any call fits any rig, and each can shrink without regard to the other.
 */
package dev.karakuri.spec.arbitrary;
