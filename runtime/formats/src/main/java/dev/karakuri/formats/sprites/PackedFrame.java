package dev.karakuri.formats.sprites;

/**
 * One frame as a JSON sheet lists it.
 *
 * @param name as the file has it, so another frame may have it too
 * @param scale how many pixels of its page make one of the rig's units
 */
record PackedFrame(String name, Sheet.Frame frame, double seconds, float scale) {}
