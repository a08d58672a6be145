package faultline;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassNotLoadedException;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.InvalidTypeException;
import com.sun.jdi.InvocationException;
import com.sun.jdi.ObjectCollectedException;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Describes values as JSON. It calls only methods of the JDK's own classes that reach none of the program's code. */
final class Describer {
    private static final int MAX_TEXT = 200;
    private static final int MAX_ITEMS = 6;
    private static final int MAX_DEPTH = 2;
    /** A collection is listed by copying it. */
    private static final int MAX_LISTED = 10000;
    private static final Pattern BOXED =
        Pattern.compile("java\\.lang\\.(Integer|Long|Short|Byte|Double|Float|Boolean|Character)");
    private static final Pattern PRINTABLE = Pattern.compile(
        "java\\.(math\\.Big\\w+|time\\.(Local\\w+|Instant|Duration|Period|\\w+DateTime)|util\\.UUID|lang\\.StringBuilder)");
    private static final Pattern LIST = Pattern.compile(
        "java\\.util\\.(ArrayList|LinkedList|ArrayDeque|(Linked)?HashSet|Arrays\\$ArrayList|ImmutableCollections\\$(List|Set)(12|N)"
        + "|Collections\\$(Empty|Singleton)(List|Set))");
    private static final Pattern MAP = Pattern.compile(
        "java\\.util\\.((Linked)?HashMap|TreeMap|EnumMap|ImmutableCollections\\$Map(1|N)|Collections\\$EmptyMap)");

    private final ThreadReference thread;

    Describer(ThreadReference thread) {
        this.thread = thread;
    }

    String locals(List<String> names) throws IncompatibleThreadStateException {
        // A call makes the frame invalid, so all is read first.
        StackFrame frame = thread.frame(0);
        Map<String, Value> values = new LinkedHashMap<>();
        if (frame.thisObject() != null)
            values.put("this", frame.thisObject());
        try {
            frame.getValues(frame.visibleVariables())
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEachOrdered(variable -> values.put(variable.getKey().name(), variable.getValue()));
        } catch (AbsentInformationException compiledWithoutNames) {
            for (Value argument : frame.getArgumentValues())
                values.put("argument " + (values.size() + (frame.thisObject() == null ? 1 : 0)), argument);
        }
        List<String> pairs = new ArrayList<>();
        values.forEach((name, value) -> pairs.add("[" + quoted(name) + "," + describe(value, names, 0) + "]"));
        return pairs.toString();
    }

    String describe(Value value) {
        return describe(value, Collections.emptyList(), 0);
    }

    /** Of an object's fields it gives those among `names`, or else the first few. */
    private String describe(Value value, List<String> names, int depth) {
        if (value instanceof StringReference)
            return text(((StringReference) value).value());
        if (!(value instanceof ObjectReference))
            return quoted(value instanceof CharValue ? "'" + value + "'" : String.valueOf(value));
        ObjectReference object = (ObjectReference) value;
        try {
            return describeObject(object, names, depth);
        } catch (InvocationException | InvalidTypeException | ClassNotLoadedException | IncompatibleThreadStateException
            | ObjectCollectedException unreadable) {
            return "{\"type\":\"Object\"}";
        }
    }

    private String describeObject(ObjectReference object, List<String> names, int depth)
        throws InvocationException, InvalidTypeException, ClassNotLoadedException, IncompatibleThreadStateException {
        ReferenceType type = object.referenceType();
        String start = "{\"type\":" + quoted(nameOf(type));
        int room = depth < MAX_DEPTH ? MAX_ITEMS : 0;
        if (object instanceof ArrayReference)
            return start + ",\"size\":" + ((ArrayReference) object).length()
                + ",\"items\":" + items(object, room, depth) + "}";
        if (BOXED.matcher(type.name()).matches())
            return describe(object.getValue(type.fieldByName("value")));
        if (PRINTABLE.matcher(type.name()).matches()) {
            String printed = ((StringReference) call(object, "toString", "Ljava/lang/String;")).value();
            return type.name().endsWith("Builder") ? text(printed)
                                                   : quoted(printed.substring(0, Math.min(MAX_TEXT, printed.length())));
        }
        for (Field field : type.allFields()) {
            if (field.declaringType().name().equals("java.lang.Enum") && field.name().equals("name")
                && object.getValue(field) != null)
                return quoted(((StringReference) object.getValue(field)).value());
        }
        if (LIST.matcher(type.name()).matches() || MAP.matcher(type.name()).matches()) {
            int size = ((IntegerValue) call(object, "size", "I")).value();
            room = size == 0 || size > MAX_LISTED ? 0 : room;
            if (LIST.matcher(type.name()).matches())
                return start + ",\"size\":" + size + ",\"items\":" + listed(object, room, depth) + "}";
            List<String> pairs = new ArrayList<>();
            if (room > 0) {
                List<String> keys = listed((ObjectReference) call(object, "keySet", "Ljava/util/Set;"), room, depth);
                for (String entry :
                    listed((ObjectReference) call(object, "values", "Ljava/util/Collection;"), room, depth))
                    pairs.add("[" + keys.get(pairs.size()) + "," + entry + "]");
            }
            return start + ",\"size\":" + size + ",\"pairs\":" + pairs + "}";
        }
        if (room == 0 || type.classLoader() == null)
            return start + "}";
        List<Field> all = type.visibleFields()
                              .stream()
                              .filter(field -> !field.isStatic() && !field.isSynthetic())
                              .sorted()
                              .collect(Collectors.toList());
        List<Field> chosen = all.stream().filter(field -> names.contains(field.name())).collect(Collectors.toList());
        if (chosen.isEmpty())
            chosen = all.subList(0, Math.min(room, all.size()));
        Map<Field, Value> values = object.getValues(chosen);
        List<String> fields = new ArrayList<>();
        for (Field field : chosen)
            fields.add("[" + quoted(field.name()) + ","
                + describe(values.get(field), Collections.emptyList(), depth + 1) + "]");
        return start + ",\"size\":" + all.size() + ",\"fields\":" + fields + "}";
    }

    private List<String> listed(ObjectReference collection, int room, int depth)
        throws InvocationException, InvalidTypeException, ClassNotLoadedException, IncompatibleThreadStateException {
        return room == 0 ? Collections.emptyList()
                         : items(call(collection, "toArray", "[Ljava/lang/Object;"), room, depth);
    }

    private List<String> items(Value value, int room, int depth) {
        ArrayReference array = (ArrayReference) value;
        int count = Math.min(room, array.length());
        return (count == 0 ? Collections.<Value>emptyList() : array.getValues(0, count))
            .stream()
            .map(item -> describe(item, Collections.emptyList(), depth + 1))
            .collect(Collectors.toList());
    }

    private Value call(ObjectReference object, String name, String result)
        throws InvocationException, InvalidTypeException, ClassNotLoadedException, IncompatibleThreadStateException {
        return object.invokeMethod(thread,
            ((ClassType) object.referenceType()).concreteMethodByName(name, "()" + result), Collections.emptyList(),
            ObjectReference.INVOKE_SINGLE_THREADED);
    }

    static String nameOf(ReferenceType type) {
        return type.name().replaceAll(".*[.$](?=\\D)", "");
    }

    private static String text(String text) {
        return "{\"size\":" + text.length()
            + ",\"text\":" + quoted(text.substring(0, Math.min(MAX_TEXT, text.length()))) + "}";
    }

    static String quoted(String text) {
        return text.chars()
            .mapToObj(c -> c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : String.valueOf((char) c))
            .collect(Collectors.joining("", "\"", "\""));
    }
}
