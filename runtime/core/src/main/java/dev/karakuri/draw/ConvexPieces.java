package dev.karakuri.draw;

/**
 * What a clipping polygon lets through, as convex pieces that meet corner to corner, so that no seam opens between them.
 * A piece is what lies to the left of some lines. It allocates only to grow.
 */
final class ConvexPieces {
    private static final int X = 0, Y = 1, ALONG_X = 2, ALONG_Y = 3, LINE = 4;
    private static final int LEFT = 0, BOTTOM = 1, RIGHT = 2, TOP = 3, BOUNDS = 4;

    private double[] lines = {};
    private float[] bounds = {};

    /** Each piece's first line, and then the number of lines. */
    private int[] firstLines = {0};

    private int count;
    private int lineCount;

    /** The polygon's x and y. */
    private float[] points = {};

    /** Where the corners that are still to be used lie in the points, in the order that has the inside on its left. */
    private int[] ring = {};

    private int[] sorted = {};
    private int corners;

    /** Makes room for a polygon, and returns the array into which the caller writes its x and y. */
    float[] polygon(int vertices) {
        if (sorted.length < vertices) {
            points = new float[2 * vertices];
            sorted = new int[vertices];
            ring = new int[2 * vertices];
            lines = new double[3 * vertices * LINE];
            bounds = new float[vertices * BOUNDS];
            firstLines = new int[vertices + 1];
        }
        corners = vertices;
        count = 0;
        lineCount = 0;
        return points;
    }

    /** Divides the polygon's inside. If its edges cross, the pieces are only roughly it. */
    void divideInside() {
        double area = 0;
        for (int i = 2; i < corners; i++) area += turn(0, 2 * i - 2, 2 * i);
        if (!(Math.abs(area) > 0)) return;
        for (int i = 0; i < corners; i++) ring[i] = 2 * (area > 0 ? i : corners - 1 - i);
        for (int i = corners - 1; i >= 0; i--) {
            if (coincide(ring[i], corner(i + 1))) remove(i);
        }
        if (!isConvex()) {
            cutEars();
            return;
        }
        beginPiece(Float.POSITIVE_INFINITY);
        for (int i = 0; i < corners; i++) addEdge(ring[i], corner(i + 1));
        endPiece();
    }

    private boolean isConvex() {
        for (int i = 0; i < corners; i++) {
            if (turn(ring[i], corner(i + 1), corner(i + 2)) < 0) return false;
        }
        return true;
    }

    private void cutEars() {
        // Only a polygon that crosses itself runs out of ears. From then on any corner that turns left will do.
        boolean tangled = false;
        for (int at = 0, passed = 0; corners >= 3; at %= corners) {
            int a = corner(at + corners - 1), b = ring[at], c = corner(at + 1);
            double turn = turn(a, b, c);
            boolean ear = turn > 0 && (tangled || isEmpty(a, b, c));
            if (ear) addTriangle(a, b, c);
            if (ear || tangled || (turn == 0 && doublesBack(a, b, c))) {
                remove(at);
                passed = 0;
            } else {
                tangled = ++passed > corners;
            }
            at++;
        }
    }

    private boolean doublesBack(int a, int b, int c) {
        return (points[b] - points[a]) * (points[c] - points[b])
                        + (points[b + 1] - points[a + 1]) * (points[c + 1] - points[b + 1])
                <= 0;
    }

    private boolean isEmpty(int a, int b, int c) {
        for (int i = 0; i < corners; i++) {
            int p = ring[i];
            if (turn(c, a, p) >= 0
                    && turn(a, b, p) >= 0
                    && turn(b, c, p) >= 0
                    && !coincide(p, a)
                    && !coincide(p, b)
                    && !coincide(p, c)) return false;
        }
        return true;
    }

    private void addTriangle(int a, int b, int c) {
        beginPiece(Float.POSITIVE_INFINITY);
        addEdge(a, b);
        addEdge(b, c);
        addEdge(c, a);
        endPiece();
    }

    /** Divides what lies outside the polygon's hull: each edge gets the wedge that it covers, as seen from the middle. */
    void divideOutside() {
        findHull();
        if (corners < 3) {
            beginPiece(Float.NEGATIVE_INFINITY);
            endPiece();
            return;
        }
        double x = 0, y = 0;
        for (int i = 0; i < corners; i++) {
            x += (double) points[ring[i]] / corners;
            y += (double) points[ring[i] + 1] / corners;
        }
        for (int i = 0; i < corners; i++) {
            int from = ring[i], to = corner(i + 1);
            beginPiece(Float.NEGATIVE_INFINITY);
            addEdge(to, from);
            addLine(from, points[from] - x, points[from + 1] - y);
            addLine(to, x - points[to], y - points[to + 1]);
            endPiece();
        }
    }

    /** This is Andrew's monotone chain. */
    private void findHull() {
        int vertices = corners;
        for (int i = 0; i < vertices; i++) {
            int place = i;
            for (; place > 0 && precedes(2 * i, sorted[place - 1]); place--) sorted[place] = sorted[place - 1];
            sorted[place] = 2 * i;
        }
        corners = 0;
        for (int half = 0; half < 2; half++) {
            int first = corners;
            for (int i = 0; i < vertices; i++) {
                int next = sorted[half == 0 ? i : vertices - 1 - i];
                while (corners >= first + 2 && !(turn(ring[corners - 2], ring[corners - 1], next) > 0)) corners--;
                ring[corners++] = next;
            }
            // The other half begins with this one's last corner.
            corners--;
        }
    }

    private boolean precedes(int a, int b) {
        return points[a] < points[b] || (points[a] == points[b] && points[a + 1] < points[b + 1]);
    }

    private boolean coincide(int a, int b) {
        return points[a] == points[b] && points[a + 1] == points[b + 1];
    }

    private double turn(int a, int b, int c) {
        double x = points[a], y = points[a + 1];
        return (points[b] - x) * (points[c + 1] - y) - (points[b + 1] - y) * (points[c] - x);
    }

    private int corner(int index) {
        return ring[index % corners];
    }

    private void remove(int index) {
        corners--;
        System.arraycopy(ring, index + 1, ring, index, corners - index);
    }

    /** With positive infinity the bounds start empty and grow with the edges; with negative they hold everything. */
    private void beginPiece(float least) {
        int at = count * BOUNDS;
        bounds[at + LEFT] = least;
        bounds[at + BOTTOM] = least;
        bounds[at + RIGHT] = -least;
        bounds[at + TOP] = -least;
    }

    private void addEdge(int from, int to) {
        addLine(from, (double) points[to] - points[from], (double) points[to + 1] - points[from + 1]);
        int at = count * BOUNDS;
        bounds[at + LEFT] = Math.min(bounds[at + LEFT], points[from]);
        bounds[at + BOTTOM] = Math.min(bounds[at + BOTTOM], points[from + 1]);
        bounds[at + RIGHT] = Math.max(bounds[at + RIGHT], points[from]);
        bounds[at + TOP] = Math.max(bounds[at + TOP], points[from + 1]);
    }

    private void addLine(int through, double alongX, double alongY) {
        int at = lineCount++ * LINE;
        lines[at + X] = points[through];
        lines[at + Y] = points[through + 1];
        lines[at + ALONG_X] = alongX;
        lines[at + ALONG_Y] = alongY;
    }

    private void endPiece() {
        firstLines[++count] = lineCount;
    }

    int count() {
        return count;
    }

    /** A piece's lines run up to the next piece's first. */
    int firstLine(int piece) {
        return firstLines[piece];
    }

    /** Tells whether a piece's bounds reach into a rectangle. */
    boolean mayMeet(int piece, float left, float bottom, float right, float top) {
        int at = piece * BOUNDS;
        return left < bounds[at + RIGHT]
                && right > bounds[at + LEFT]
                && bottom < bounds[at + TOP]
                && top > bounds[at + BOTTOM];
    }

    /** Is positive for a point on the side of a line that is kept, in proportion to its distance. */
    double side(int line, double x, double y) {
        int at = line * LINE;
        return lines[at + ALONG_X] * (y - lines[at + Y]) - lines[at + ALONG_Y] * (x - lines[at + X]);
    }
}
