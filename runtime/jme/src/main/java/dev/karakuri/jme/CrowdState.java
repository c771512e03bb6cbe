package dev.karakuri.jme;

import com.jme3.app.state.AbstractAppState;
import com.jme3.scene.Spatial;
import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Updates many {@link KarakuriControl}s as one {@link Crowd}, before the scene's controls run. While it is disabled they all stand
 * still. For the engine's update thread; a frame allocates nothing.
 */
public final class CrowdState extends AbstractAppState {
    private final List<KarakuriControl> controls = new ArrayList<>();
    private final Crowd<Character3D> crowd = new Crowd<>();
    private final @Nullable CrowdWorkers workers;

    /** Makes a state that works on the engine's thread. */
    public CrowdState() {
        workers = null;
    }

    /** Makes a state that shares the characters among some workers, which the game closes. */
    public CrowdState(CrowdWorkers workers) {
        this.workers = workers;
    }

    /** Takes over the controls on a spatial and below it, other than any that a state already has. */
    public void add(Spatial scene) {
        for (KarakuriControl control : Scenes.controls(scene, KarakuriControl.class)) {
            if (control.inCrowd) continue;
            control.inCrowd = true;
            control.placeInState = controls.size();
            controls.add(control);
        }
    }

    /** Lets the controls on a spatial and below it update themselves again. Call it when a model leaves the scene. */
    public void remove(Spatial scene) {
        Scenes.controls(scene, KarakuriControl.class).forEach(this::release);
    }

    private void release(KarakuriControl control) {
        int place = control.placeInState;
        if (place >= controls.size() || !controls.get(place).equals(control)) return;
        KarakuriControl last = controls.remove(controls.size() - 1);
        if (place < controls.size()) {
            controls.set(place, last);
            last.placeInState = place;
        }
        crowd.remove(control.character());
        control.inCrowd = false;
        control.isMember = false;
    }

    @Override
    public void update(float tpf) {
        for (int i = 0; i < controls.size(); i++) {
            KarakuriControl control = controls.get(i);
            if (isActive(control)) control.beforeUpdate();
            if (isActive(control) == control.isMember) continue;
            control.isMember = !control.isMember;
            if (control.isMember) crowd.add(control.character());
            else crowd.remove(control.character());
        }
        if (workers == null) crowd.update(tpf);
        else workers.update(crowd, tpf);
    }

    private static boolean isActive(KarakuriControl control) {
        return control.isEnabled() && control.getSpatial() != null;
    }

    @Override
    public void cleanup() {
        super.cleanup();
        List.copyOf(controls).forEach(this::release);
    }
}
