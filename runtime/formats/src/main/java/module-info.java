/** Readers for the files that artists export. */
module dev.karakuri.formats {
    requires transitive dev.karakuri.core;
    requires com.fasterxml.jackson.core;
    requires static com.google.errorprone.annotations;
    requires static org.jspecify;

    exports dev.karakuri.formats;
    exports dev.karakuri.formats.script;
}
