package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.HEAD;
import static dev.karakuri.retarget.HumanBone.HIPS;
import static dev.karakuri.retarget.HumanBone.JAW;
import static dev.karakuri.retarget.HumanBone.LEFT_EYE;
import static dev.karakuri.retarget.HumanBone.LEFT_FOOT;
import static dev.karakuri.retarget.HumanBone.LEFT_HAND;
import static dev.karakuri.retarget.HumanBone.LEFT_INDEX_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_LITTLE_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_LEG;
import static dev.karakuri.retarget.HumanBone.LEFT_MIDDLE_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_RING_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_SHOULDER;
import static dev.karakuri.retarget.HumanBone.LEFT_THUMB_METACARPAL;
import static dev.karakuri.retarget.HumanBone.LEFT_TOES;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_LEG;
import static dev.karakuri.retarget.HumanBone.NECK;
import static dev.karakuri.retarget.HumanBone.SPINE;

import dev.karakuri.retarget.HumanBone;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words that rigs use for the parts of a body. A sided bone is given as the left one. */
final class Vocabulary {
    static final Set<String> LEFT = words("l left lf lft links gauche izq izquierda izquierdo sx 左");
    static final Set<String> RIGHT = words("r right rt rgt rechts droit droite der derecha derecho dx 右");
    static final Set<String> TIP = words("end leaf nub tip top site");
    static final Set<String> TWIST = words("twist roll share 捩");
    static final Set<String> PALM = words("palm metacarpal carpal meta in");

    /** Controls and things worn or carried, which can have the shape of a limb. */
    static final Set<String> NOT_BODY =
            words("ik pole target ctrl control mch org wgt hair ponytail skirt dress coat cape cloak sleeve scarf"
                    + " tail wing ear breast bust weapon sword shield prop socket slot 髪 スカート");

    /** Words that make a part of the face something other than an eye or the jaw. */
    static final Set<String> BESIDE = words("lid brow blink lash upper inner outer bottom corner master");

    private static final Set<String> UPPER = words("up upper"), LOWER = words("lo low lower fore");
    private static final Map<String, Set<HumanBone>> MEANINGS = new HashMap<>();

    static {
        define("hips pelvis", HIPS);
        define("hip", HIPS, LEFT_UPPER_LEG);
        define("spine chest torso abdomen waist back", SPINE);
        define("neck 首", NECK);
        define("head 頭", HEAD);
        define("jaw", JAW);
        define("eye 目", LEFT_EYE);
        define("clavicle collar collarbone scapula 肩", LEFT_SHOULDER);
        define("shoulder shldr", LEFT_SHOULDER, LEFT_UPPER_ARM);
        define("arm", LEFT_UPPER_ARM, LEFT_LOWER_ARM);
        define("upperarm uparm humerus bicep 腕", LEFT_UPPER_ARM);
        define("forearm lowerarm lowarm loarm elbow radius ひじ", LEFT_LOWER_ARM);
        define("hand wrist fist palm 手首", LEFT_HAND);
        define("leg", LEFT_UPPER_LEG, LEFT_LOWER_LEG);
        define("thigh upperleg upleg femur 足", LEFT_UPPER_LEG);
        define("shin calf knee lowerleg lowleg loleg tibia ひざ", LEFT_LOWER_LEG);
        define("foot ankle 足首", LEFT_FOOT);
        define("toe toes toebase ball つま先", LEFT_TOES);
        define("thumb 親指", LEFT_THUMB_METACARPAL);
        define("index pointer 人指", LEFT_INDEX_PROXIMAL);
        define("middle mid 中指", LEFT_MIDDLE_PROXIMAL);
        define("ring 薬指", LEFT_RING_PROXIMAL);
        define("little pinky pinkie 小指", LEFT_LITTLE_PROXIMAL);
    }

    private Vocabulary() {}

    static boolean knows(String word) {
        return MEANINGS.containsKey(word);
    }

    /** Returns the bones that a name of these words may mean. The last word that is known decides, as in "LeftHandThumb". */
    static Set<HumanBone> meaning(List<String> words) {
        String prefix =
                !Collections.disjoint(words, UPPER) ? "upper" : !Collections.disjoint(words, LOWER) ? "lower" : "";
        Set<HumanBone> meaning = Set.of();
        for (String word : words) meaning = MEANINGS.getOrDefault(prefix + word, MEANINGS.getOrDefault(word, meaning));
        return meaning;
    }

    private static void define(String words, HumanBone... bones) {
        for (String word : words(words)) MEANINGS.put(word, Set.of(bones));
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }
}
