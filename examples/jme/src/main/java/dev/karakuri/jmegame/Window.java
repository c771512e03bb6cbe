package dev.karakuri.jmegame;

import com.jme3.app.SimpleApplication;
import com.jme3.system.AppSettings;

/** Opens the examples' window. */
final class Window {
    static final int WIDTH = 800, HEIGHT = 500;

    private Window() {}

    static void open(SimpleApplication game, String title) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle(title);
        settings.setResolution(WIDTH, HEIGHT);
        settings.setAudioRenderer(null);
        game.setSettings(settings);
        game.setShowSettings(false);
        game.setPauseOnLostFocus(false);
        game.start();
    }
}
