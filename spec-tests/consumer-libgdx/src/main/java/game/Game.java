package game;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.libgdx.GdxAssets;
import dev.karakuri.libgdx.ModelDriver;
import dev.karakuri.mix.Playback;

/** Makes the hero of a folder of assets jump, with no window, and says how high his hips are. */
public final class Game {
    public static void main(String[] args) {
        Asset3D asset = GdxAssets.read3D(path -> new FileHandle(args[0]).child(path), "hero/hero.glb");
        Model model = new Model();
        model.nodes.add(new Node());
        model.nodes.first().id = "hips";
        ModelInstance instance = new ModelInstance(model);
        ModelDriver hero = ModelDriver.of(instance, asset.newCharacter());
        hero.character().mixer().play(Playback.of(asset.clip("jump")));
        hero.character().update(0.52);
        hero.pose();
        System.out.println("hips at "
                + Math.round(100 * instance.getNode("hips").globalTransform.getTranslation(new Vector3()).y) + " cm");
    }
}
