package dev.karakuri.jmegame;

import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;

/** Lights a scene so that glTF's materials show without a light probe. */
final class Lights {
    private Lights() {}

    static void addTo(Node scene, ViewPort view) {
        view.setBackgroundColor(new ColorRGBA(0.55f, 0.7f, 0.85f, 1));
        scene.addLight(new DirectionalLight(new Vector3f(-0.4f, -0.7f, -0.6f).normalizeLocal()));
        scene.addLight(new DirectionalLight(new Vector3f(0.7f, -0.2f, 0.6f).normalizeLocal(), ColorRGBA.Gray));
        scene.addLight(new DirectionalLight(new Vector3f(0.3f, 0.6f, -0.4f).normalizeLocal(), ColorRGBA.DarkGray));
    }
}
