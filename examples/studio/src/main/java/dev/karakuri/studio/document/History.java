package dev.karakuri.studio.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A document, with the way back to all that it has been and forward again. */
public final class History {
    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private Document document;
    private @Nullable Document saved;
    private @Nullable Object gesture;

    /** An edit's name, and the document on its far side. */
    private record Step(String name, Document document) {}

    public History(Document opened) {
        document = opened;
        saved = opened;
    }

    public Document document() {
        return document;
    }

    /**
     * Makes an edit. One that throws changes nothing.
     *
     * @param gesture what the edit is a part of, such as a drag; edits in a row with an equal one are undone together
     */
    public void edit(String name, @Nullable Object gesture, UnaryOperator<Document> change) {
        Document changed = change.apply(document);
        if (changed.equals(document)) return;
        if (gesture == null || !gesture.equals(this.gesture)) past.push(new Step(name, document));
        this.gesture = gesture;
        future.clear();
        document = changed;
    }

    public void undo() {
        move(past, future);
    }

    public void redo() {
        move(future, past);
    }

    private void move(Deque<Step> from, Deque<Step> to) {
        if (from.isEmpty()) return;
        to.push(new Step(from.element().name(), document));
        document = from.pop().document();
        gesture = null;
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(past.peek()).map(Step::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(future.peek()).map(Step::name);
    }

    /** Notes which document the file now holds, or with null that it holds none of them. */
    public void markSaved(@Nullable Document written) {
        saved = written;
        gesture = null;
    }

    public boolean isUnsaved() {
        return saved == null || !document.savesLike(saved);
    }

    /** What the disk holds, if that is known. */
    public Optional<Document> saved() {
        return Optional.ofNullable(saved);
    }
}
