package dev.karakuri.studio.editor;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.studio.document.ScriptWords;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.AbstractTokenMaker;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMap;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Colours a line of a script. */
final class ScriptTokens extends AbstractTokenMaker {
    private static final Pattern TOKEN = Pattern.compile(
            "(#.*+)|(\"(?:[^\"\\\\]++|\\\\.)*+\"?)|(\\d[\\d.]*+)|([\\p{L}_][\\p{L}\\p{N}_]*+)|([ \\t]++)|(.)",
            Pattern.DOTALL);
    private static final int[] TYPES = {
        TokenTypes.COMMENT_EOL,
        TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
        TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
        TokenTypes.IDENTIFIER,
        TokenTypes.WHITESPACE,
        TokenTypes.OPERATOR
    };

    @Override
    public TokenMap getWordsToHighlight() {
        TokenMap words = new TokenMap();
        for (MoveKind kind : Moves.all()) {
            kind.parameters().forEach(parameter -> words.put(parameter.name(), TokenTypes.RESERVED_WORD));
        }
        Moves.all().forEach(kind -> words.put(kind.name(), TokenTypes.FUNCTION));
        words.put(ScriptWords.HIDE, TokenTypes.FUNCTION);
        MotionScript.KEYWORDS.forEach(word -> words.put(word, TokenTypes.RESERVED_WORD));
        return words;
    }

    @Override
    public Token getTokenList(Segment line, int initialType, int offset) {
        resetTokenList();
        for (Matcher token = TOKEN.matcher(line.toString()); token.find(); ) {
            int group = 0;
            while (token.start(group + 1) < 0) group++;
            int start = line.offset + token.start(), end = line.offset + token.end() - 1;
            int known = TYPES[group] == TokenTypes.IDENTIFIER ? wordsToHighlight.get(line, start, end) : -1;
            addToken(line, start, end, known < 0 ? TYPES[group] : known, offset + token.start());
        }
        addNullToken();
        return firstToken;
    }

    @Override
    public String[] getLineCommentStartAndEnd(int language) {
        return new String[] {"#", null};
    }
}
