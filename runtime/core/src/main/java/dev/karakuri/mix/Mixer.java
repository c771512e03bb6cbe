package dev.karakuri.mix;

import dev.karakuri.mix.internal.FlatMixer;

/** Plays a clip over a character's base pose. It belongs to its character, and allocates nothing. */
public sealed interface Mixer permits FlatMixer {
    /** Starts a clip, unless it already plays. A clip of another rig is refused. */
    void play(Playback playback);

    /** Stops playing. */
    void stop();
}
