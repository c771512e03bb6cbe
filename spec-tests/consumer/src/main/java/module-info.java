module game {
    requires dev.karakuri.formats;
    requires dev.karakuri.java2d;
}
