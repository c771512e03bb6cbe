/** Paints a draw list with Java2D. It needs no display. */
module dev.karakuri.java2d {
    requires transitive dev.karakuri.core;
    requires transitive java.desktop;
    requires static org.jspecify;

    exports dev.karakuri.java2d;
}
