package dev.karakuri.internal;

/** Which release this is. The build fills it in, so that the runtime need read no file to know. */
public final class Release {
    public static final String VERSION = "${project.version}";

    private Release() {}
}
