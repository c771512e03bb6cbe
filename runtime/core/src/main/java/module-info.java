/** The animation runtime: rigs, clips, characters and crowds. It does no I/O and needs no display. */
@SuppressWarnings("module") // The modules that the qualified exports name are compiled after this one.
module dev.karakuri.core {
    requires transitive org.joml;
    requires static com.google.errorprone.annotations;
    requires static org.jspecify;

    exports dev.karakuri.characters;
    exports dev.karakuri.clip;
    exports dev.karakuri.constraint;
    exports dev.karakuri.crowd;
    exports dev.karakuri.draw;
    exports dev.karakuri.event;
    exports dev.karakuri.kernels;
    exports dev.karakuri.math;
    exports dev.karakuri.mesh;
    exports dev.karakuri.mix;
    exports dev.karakuri.mix.machine;
    exports dev.karakuri.motion;
    exports dev.karakuri.pose;
    exports dev.karakuri.retarget;
    exports dev.karakuri.rig;
    exports dev.karakuri.walk;
    exports dev.karakuri.internal to
            dev.karakuri.formats;
    exports dev.karakuri.motion.internal to
            dev.karakuri.formats;
    exports dev.karakuri.math.internal to
            dev.karakuri.formats,
            dev.karakuri.simd;
    exports dev.karakuri.kernels.internal to
            dev.karakuri.simd;

    uses dev.karakuri.kernels.internal.KernelProvider;
}
