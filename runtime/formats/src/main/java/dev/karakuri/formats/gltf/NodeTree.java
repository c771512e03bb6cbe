package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Rig;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A document's nodes from the top down, with each one's children in the file's order. The nodes must form no cycle. */
final class NodeTree {
    final Json nodes;
    private final List<String> names;
    private final int[] parents;

    /** The nodes depth first, each node's place among them, and how many nodes its subtree has. */
    private final int[] order, places, sizes;

    NodeTree(Json nodes, List<String> names, int[] parents) {
        this.nodes = nodes;
        this.names = names;
        this.parents = parents;
        order = new int[parents.length];
        places = new int[parents.length];
        sizes = new int[parents.length];
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int node = 0; node < parents.length; node++) {
            if (parents[node] == Rig.NONE) waiting.add(node);
        }
        for (int place = 0; place < order.length; place++) {
            int node = waiting.pop();
            order[place] = node;
            places[node] = place;
            int[] children = children(node);
            for (int i = children.length - 1; i >= 0; i--) waiting.push(children[i]);
        }
        for (int place = order.length - 1; place >= 0; place--) {
            int node = order[place];
            sizes[node]++;
            if (parents[node] != Rig.NONE) sizes[parents[node]] += sizes[node];
        }
    }

    String name(int node) {
        return names.get(node);
    }

    int parent(int node) {
        return parents[node];
    }

    int[] children(int node) {
        return nodes.get(node).get("children").items().stream()
                .mapToInt(Json::count)
                .distinct()
                .toArray();
    }

    int[] depthFirst() {
        return order.clone();
    }

    int place(int node) {
        return places[node];
    }

    boolean isBelow(int node, int ancestor) {
        return places[node] > places[ancestor] && places[node] < places[ancestor] + sizes[ancestor];
    }

    boolean isFirstChild(int node, int parent) {
        return parents[node] == parent && places[node] == places[parent] + 1;
    }
}
