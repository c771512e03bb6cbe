package dev.karakuri.spec.arbitrary;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.constraint.Constraints;
import dev.karakuri.mix.Layer;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * A character that takes {@link Calls}.
 *
 * @param reflected whether it lives in a mirror, where each call's x and facing are the opposite
 */
public record Actor(Repertoire repertoire, AnimatedCharacter character, boolean reflected) {
    public Actor copy() {
        return new Actor(repertoire, character.copy(), reflected);
    }

    /** Makes the calls, and returns the checksums, the events and the travel of each update among them. */
    public List<Object> perform(List<Call<Actor>> calls) {
        List<Object> seen = new ArrayList<>();
        for (Call<Actor> call : calls) {
            call.on(this);
            if (!Calls.isUpdate(call)) continue;
            seen.add(List.of(
                    character.checksum(),
                    character.stateChecksum(),
                    Readings.heardWithStates(character),
                    Readings.travel(character)));
        }
        return seen;
    }

    Layer layer(int pick) {
        return character.mixer().layer(pick % character.mixer().layerCount());
    }

    Clip clip(int pick) {
        return repertoire.clip(pick);
    }

    int joint(int pick) {
        return character.rig().joint(Values.joint(character.rig(), pick));
    }

    /** The world's x as this actor sees it. */
    float x(Point point) {
        return reflected ? -point.x() : point.x();
    }

    void if2D(Consumer<Character2D> action) {
        if (character instanceof Character2D flat) action.accept(flat);
    }

    void if3D(Consumer<Character3D> action) {
        if (character instanceof Character3D solid) action.accept(solid);
    }

    /** Acts on one of the rig's constraints of a kind, if it has any. */
    void withConstraint(Class<?> kind, int pick, ObjIntConsumer<Constraints> action) {
        List<Constraint<?>> fitting =
                character.rig().constraints().stream().filter(kind::isInstance).toList();
        if (!fitting.isEmpty())
            action.accept(
                    character.constraints(),
                    character.rig().constraint(Values.picked(fitting, pick).name()));
    }

    /** Acts on one of so many things of a 2D rig, if it has any. */
    List<Bodies> ragdolls() {
        return character.rig().constraints().stream()
                .filter(Ragdoll.class::isInstance)
                .map(ragdoll -> ((Character3D) character).bodies(character.rig().constraint(ragdoll.name())))
                .toList();
    }

    void withOneOf(Function<Rig2D, List<?>> things, int pick, ObjIntConsumer<Character2D> action) {
        if2D(flat -> {
            int count = things.apply(flat.rig()).size();
            if (count > 0) action.accept(flat, pick % count);
        });
    }
}
