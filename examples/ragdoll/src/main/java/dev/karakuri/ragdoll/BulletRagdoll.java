package dev.karakuri.ragdoll;

import com.bulletphysics.collision.broadphase.DbvtBroadphase;
import com.bulletphysics.collision.dispatch.CollisionDispatcher;
import com.bulletphysics.collision.dispatch.DefaultCollisionConfiguration;
import com.bulletphysics.collision.shapes.CapsuleShape;
import com.bulletphysics.collision.shapes.StaticPlaneShape;
import com.bulletphysics.dynamics.DiscreteDynamicsWorld;
import com.bulletphysics.dynamics.DynamicsWorld;
import com.bulletphysics.dynamics.RigidBody;
import com.bulletphysics.dynamics.constraintsolver.Generic6DofConstraint;
import com.bulletphysics.dynamics.constraintsolver.SequentialImpulseConstraintSolver;
import com.bulletphysics.linearmath.Transform;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Bodies;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.vecmath.Quat4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A character's bodies in a JBullet world with a floor, from the moment that it falls. This is all the code that knows the engine. */
final class BulletRagdoll {
    /** The engine's joints come apart at longer steps. */
    private static final int STEPS_A_TICK = 4;

    private final DynamicsWorld world = worldWithFloor();
    private final Bodies bodies;
    private final List<Limb> limbs;
    private final Map<String, RigidBody> rigidBodies = new HashMap<>();

    /** Takes the bodies over as they are posed, and as fast as they move. There is a limb for each, in order. */
    BulletRagdoll(Bodies bodies, List<Limb> limbs) {
        this.bodies = bodies;
        this.limbs = limbs;
        for (int body = 0; body < bodies.count(); body++) add(body, limbs.get(body));
    }

    private static DynamicsWorld worldWithFloor() {
        DefaultCollisionConfiguration collisions = new DefaultCollisionConfiguration();
        DynamicsWorld world = new DiscreteDynamicsWorld(
                new CollisionDispatcher(collisions),
                new DbvtBroadphase(),
                new SequentialImpulseConstraintSolver(),
                collisions);
        world.setGravity(toBullet(new Vector3f(0, -9.81f, 0)));
        RigidBody floor = new RigidBody(0, null, new StaticPlaneShape(toBullet(new Vector3f(0, 1, 0)), 0));
        floor.setWorldTransform(toBullet(new Vector3f(), new Quaternionf()));
        floor.setFriction(1);
        world.addRigidBody(floor);
        return world;
    }

    private void add(int body, Limb limb) {
        Vector3f position = bodies.position(body, new Vector3f());
        Quaternionf rotation = bodies.rotation(body, new Quaternionf());
        Vector3f velocity = bodies.velocity(body, new Vector3f());
        Vector3f spin = bodies.angularVelocity(body, new Vector3f());

        // The engine wants the centre of mass, which lies along the bone and so moves with the spin too.
        Vector3f toCentre = rotation.transform(new Vector3f(0, limb.centre(), 0));
        RigidBody rigid = capsule(limb);
        rigid.setCenterOfMassTransform(toBullet(position.add(toCentre, new Vector3f()), rotation));
        rigid.setLinearVelocity(toBullet(spin.cross(toCentre, new Vector3f()).add(velocity)));
        rigid.setAngularVelocity(toBullet(spin));
        world.addRigidBody(rigid);
        rigidBodies.put(limb.joint(), rigid);
        if (limb.parent() != null) join(rigid(limb.parent()), rigid, position, limb);
    }

    private static RigidBody capsule(Limb limb) {
        CapsuleShape shape = new CapsuleShape(limb.radius(), limb.length());
        var inertia = toBullet(new Vector3f());
        shape.calculateLocalInertia(limb.kilograms(), inertia);
        RigidBody rigid = new RigidBody(limb.kilograms(), null, shape, inertia);
        rigid.setDamping(0.05f, 0.85f);
        rigid.setFriction(0.8f);
        return rigid;
    }

    /** Joins two bodies at a point of the world. The hero's joints are not turned at rest, so the limits count from the bodies' own axes. */
    private void join(RigidBody parent, RigidBody child, Vector3fc pivot, Limb limb) {
        Generic6DofConstraint joint =
                new Generic6DofConstraint(parent, child, frameAt(parent, pivot), frameAt(child, pivot), true);
        // JBullet measures the angles from the child to the parent.
        float toRadians = (float) Math.toRadians(-1);
        joint.setAngularLowerLimit(toBullet(limb.most().mul(toRadians, new Vector3f())));
        joint.setAngularUpperLimit(toBullet(limb.least().mul(toRadians, new Vector3f())));
        world.addConstraint(joint, true);
    }

    private static Transform frameAt(RigidBody rigid, Vector3fc point) {
        Vector3f within = rotationOf(rigid).transformInverse(point.sub(centreOf(rigid), new Vector3f()));
        return toBullet(within, new Quaternionf());
    }

    /** Strikes a body through its centre, with an impulse in newton seconds. */
    void strike(String joint, Vector3fc impulse) {
        rigid(joint).applyCentralImpulse(toBullet(impulse));
    }

    /** Simulates one tick, and hands the transforms back. */
    void tick() {
        for (int step = 0; step < STEPS_A_TICK; step++)
            world.stepSimulation((float) AnimatedCharacter.TICK / STEPS_A_TICK, 0);
        for (int body = 0; body < bodies.count(); body++) {
            Limb limb = limbs.get(body);
            RigidBody rigid = rigid(limb.joint());
            Quaternionf rotation = rotationOf(rigid);
            Vector3f toCentre = rotation.transform(new Vector3f(0, limb.centre(), 0));
            bodies.set(body, centreOf(rigid).sub(toCentre), rotation);
        }
    }

    private RigidBody rigid(String joint) {
        return Objects.requireNonNull(rigidBodies.get(joint), joint);
    }

    private static Vector3f centreOf(RigidBody rigid) {
        var centre = rigid.getCenterOfMassTransform(new Transform()).origin;
        return new Vector3f(centre.x, centre.y, centre.z);
    }

    private static Quaternionf rotationOf(RigidBody rigid) {
        Quat4f rotation = rigid.getOrientation(new Quat4f());
        return new Quaternionf(rotation.x, rotation.y, rotation.z, rotation.w);
    }

    private static javax.vecmath.Vector3f toBullet(Vector3fc vector) {
        return new javax.vecmath.Vector3f(vector.x(), vector.y(), vector.z());
    }

    private static Transform toBullet(Vector3fc position, Quaternionfc rotation) {
        Transform transform = new Transform();
        transform.origin.set(toBullet(position));
        transform.setRotation(new Quat4f(rotation.x(), rotation.y(), rotation.z(), rotation.w()));
        return transform;
    }
}
