package game;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Node;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.mix.Playback;

/** Makes the hero of a folder of assets jump, with no window, and says how high his hips are. */
public final class Game {
    public static void main(String[] args) {
        AssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(args[0], FileLocator.class);
        KarakuriControl hero = KarakuriControl.load(assets, "hero/hero.glb");
        Node hips = hero.attachmentNode("hips");
        hero.character().mixer().play(Playback.of(hero.asset().clip("jump")));
        hero.getSpatial().updateLogicalState(0.52f);
        System.out.println("hips at " + Math.round(100 * hips.getWorldTranslation().y) + " cm");
    }
}
