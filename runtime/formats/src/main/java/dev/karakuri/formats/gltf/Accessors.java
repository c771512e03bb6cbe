package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.internal.Require;
import java.nio.ByteBuffer;

/** Reads a document's accessors as floats. */
final class Accessors {

    private final Json root;
    final Buffers buffers;

    private enum Component {
        BYTE(5120, 1, 127),
        UNSIGNED_BYTE(5121, 1, 255),
        SHORT(5122, 2, 32_767),
        UNSIGNED_SHORT(5123, 2, 65_535),
        UNSIGNED_INT(5125, 4, 4_294_967_295L),
        FLOAT(5126, 4, 1);

        final int code;
        final int bytes;
        final double largest;

        Component(int code, int bytes, double largest) {
            this.code = code;
            this.bytes = bytes;
            this.largest = largest;
        }

        static Component of(Json owner) {
            Json type = owner.get("componentType");
            int code = type.count();
            for (Component component : values()) {
                if (component.code == code) return component;
            }
            throw type.error(code + " is no component type");
        }

        double read(ByteBuffer data, int at) {
            return switch (this) {
                case BYTE -> data.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                case SHORT -> data.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
                case FLOAT -> data.getFloat(at);
            };
        }
    }

    /** The shapes of element that poses and meshes need. */
    enum Shape {
        SCALAR(1),
        VEC2(2),
        VEC3(3),
        VEC4(4),
        MAT4(16);

        final int width;

        Shape(int width) {
            this.width = width;
        }
    }

    /** Elements in a buffer view, checked to lie inside it. */
    private record Elements(ByteBuffer data, int start, int stride, Component component) {
        double get(int element, int number) {
            return component.read(data, start + element * stride + number * component.bytes);
        }
    }

    Accessors(Source source, Glb file) {
        root = file.json();
        buffers = new Buffers(source, file);
    }

    /** All the numbers of the accessor whose index is given. */
    float[] read(Json index, Shape shape) {
        Json accessor = index.itemOf(root.get("accessors"));
        String type = accessor.get("type").string();
        if (!type.equals(shape.name()))
            throw index.error("needs an accessor of " + shape + ", but " + accessor.path() + " is of " + type);
        Component component = Component.of(accessor);
        int count = accessor.get("count").count();
        Elements dense = accessor.has("bufferView") ? elements(accessor, component, shape.width, count) : null;
        accessor.unfold((long) count * shape.width);
        Require.between("the count of " + accessor.path(), count, 0, Integer.MAX_VALUE / Shape.MAT4.width);
        boolean normalised = accessor.get("normalized").bool(false) && component != Component.FLOAT;
        float[] numbers = new float[count * shape.width];
        for (int element = 0; dense != null && element < count; element++) {
            copy(dense, element, normalised, numbers, element, shape.width);
        }
        Json sparse = accessor.get("sparse");
        if (sparse.exists()) overwrite(sparse, component, normalised, numbers, shape.width);
        return numbers;
    }

    private void overwrite(Json sparse, Component component, boolean normalised, float[] numbers, int width) {
        int count = sparse.get("count").count();
        Json where = sparse.get("indices");
        Elements indices = elements(where, Component.of(where), 1, count);
        Elements values = elements(sparse.get("values"), component, width, count);
        int elements = numbers.length / width;
        for (int i = 0; i < count; i++) {
            double element = indices.get(i, 0);
            if (!(element >= 0 && element < elements))
                throw where.error(
                        "index " + i + " is " + (long) element + ", but the accessor has " + elements + " elements");
            copy(values, i, normalised, numbers, (int) element, width);
        }
    }

    private static void copy(Elements from, int element, boolean normalised, float[] numbers, int to, int width) {
        for (int i = 0; i < width; i++) {
            double number = from.get(element, i);
            numbers[to * width + i] = (float) (normalised ? Math.max(-1, number / from.component().largest) : number);
        }
    }

    private Elements elements(Json owner, Component component, int width, int count) {
        Json view = owner.get("bufferView").itemOf(root.get("bufferViews"));
        ByteBuffer data = buffers.bytesOf(view);
        int size = width * component.bytes;
        int given = view.get("byteStride").count(0);
        int stride = given == 0 ? size : given;
        if (stride < size)
            throw view.get("byteStride").error("is " + stride + ", but an element takes " + size + " bytes");
        int start = owner.get("byteOffset").count(0);
        long end = start + (count - 1L) * stride + size;
        if (end > data.limit())
            throw owner.error("ends at byte " + end + " of " + view.path() + ", which has only " + data.limit());
        return new Elements(data, start, stride, component);
    }
}
