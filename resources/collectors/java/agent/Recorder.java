package faultline;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jacoco.agent.rt.IAgent;
import org.jacoco.agent.rt.RT;

/** Writes each test's outcome, and its coverage as a JaCoCo session. docs/extending.md describes the job folder. */
final class Recorder {
    private static final int MAX_TEXT = 60000;
    private static final String NOBODY = "";
    private static final Pattern SPACE = Pattern.compile("(?U)[\\s\\x00-\\x1f\\ufeff\\ufffe\\uffff]+");
    private static final Pattern SURROGATE = Pattern.compile("\\p{Cs}");

    private final Map<String, String> settings = new HashMap<>();
    private final List<String> asked;
    private final Set<String> only = new HashSet<>();
    private final Set<String> skip;
    private final String id = UUID.randomUUID().toString();
    private final OutputStream journal;
    private final OutputStream sessions;
    /** Null in a run that is not measured. */
    private final IAgent jacoco;
    /** The context of each open class or other container; null until something has started within it. */
    private final List<String> containers = new ArrayList<>();
    private final Map<String, Thread> running = new HashMap<>();
    private int containerCount;
    /** Where JUnit was last heard from; null until it has been. */
    private Thread lastThread;

    Recorder(File job) throws IOException {
        for (String line : Files.readAllLines(new File(job, "settings").toPath()))
            settings.put(line.split("=", 2)[0], line.split("=", 2)[1]);
        asked = Files.readAllLines(new File(job, "only").toPath());
        for (String name : asked)
            only.add(withoutParameters(name));
        skip = new HashSet<>(Files.readAllLines(new File(job, "skip").toPath()));
        journal = new FileOutputStream(new File(job, id + ".journal"));
        sessions = new FileOutputStream(new File(job, id + ".exec"));
        jacoco = measures() ? RT.getAgent() : null;
    }

    boolean measures() {
        return setting("measures").equals("1");
    }

    String setting(String key) {
        return settings.get(key);
    }

    private static String withoutParameters(String name) {
        return name.split("[(\\[]", 2)[0];
    }

    private static String fullName(String className, String name) {
        return className.equals(name) ? clean(name) : clean(className) + "." + clean(name);
    }

    /** What fits on a line of a report. */
    private static String clean(String name) {
        return SPACE.matcher(SURROGATE.matcher(name).replaceAll("\ufffd")).replaceAll(" ").trim();
    }

    /** A method's invocations stay together, so that a shard can pass over it before they are known. */
    boolean isChosen(String className, String name) {
        String method = withoutParameters(fullName(className, name));
        CRC32 hash = new CRC32();
        hash.update(method.getBytes(StandardCharsets.UTF_8));
        return hash.getValue() % Integer.parseInt(setting("shards")) + 1 == Integer.parseInt(setting("shard"))
            && (only.isEmpty() || only.contains(method) || only.contains(className) || className.equals(name))
            && !isSkipped(className, name);
    }

    boolean isSkipped(String className, String name) {
        return skip.contains(fullName(className, name));
    }

    boolean leavesTestsOut() {
        return !only.isEmpty() || !skip.isEmpty() || !setting("shards").equals("1");
    }

    /** For tests that the TrialRunner cannot run. */
    synchronized void forgoDescription() {
        settings.remove("description");
    }

    /** What ran since the last test was its tearing down. */
    synchronized void creditNobody() {
        if (running.isEmpty())
            credit(NOBODY);
    }

    /** A test may run JUnit itself; what happens there is part of that test. */
    synchronized boolean isInTest() {
        return running.containsValue(Thread.currentThread());
    }

    synchronized void containerStarted() {
        lastThread = Thread.currentThread();
        note("alive", "");
        if (!creditSetUp() && running.isEmpty())
            credit(NOBODY);
        containers.add(null);
    }

    synchronized void containerFinished() {
        creditNobody();
        if (!containers.isEmpty())
            containers.remove(containers.size() - 1);
    }

    /** What a container runs before its first child, such as a BeforeAll method, counts for all its tests. */
    private boolean creditSetUp() {
        int last = containers.size() - 1;
        if (last < 0 || containers.get(last) != null)
            return false;
        containers.set(last, "set-up " + id + " " + containerCount++);
        credit(containers.get(last));
        return true;
    }

    /** What ran since the last test, such as the making of this one's instance, is left for this one. */
    synchronized void started(String className, String name) {
        if (settings.containsKey("description") && isChosen(className, name))
            describeJvm();
        if (!running.isEmpty() && measures())
            note("overlap", "");
        creditSetUp();
        running.put(fullName(className, name), Thread.currentThread());
        if (isChosen(className, name))
            note("start", names(className, name));
        if (asked.contains(fullName(className, name)))
            tellDebugger(true);
    }

    private void describeJvm() {
        try {
            JvmDescription.write(Paths.get(settings.remove("description")), Paths.get(setting("project")));
        } catch (IOException | URISyntaxException error) {
            // Without a whole description, each trial goes through the build tool.
            error.printStackTrace();
        }
    }

    /** The ValueRecorder has a breakpoint here. */
    private static void tellDebugger(boolean isInAskedTest) {}

    synchronized void ended(String className, String name, String outcome, Throwable thrown) {
        boolean wasRunning = running.remove(fullName(className, name)) != null;
        if (asked.contains(fullName(className, name)))
            tellDebugger(false);
        if (wasRunning || thrown != null)
            credit(fullName(className, name));
        if (isChosen(className, name))
            noteEnd(className, name, outcome, thrown);
    }

    /** It counts as a test of its own, whichever tests it was to serve. */
    synchronized void setUpFailed(String className, String name, Throwable thrown) {
        credit(fullName(className, name));
        noteEnd(className, name, "failed", thrown);
    }

    private void noteEnd(String className, String name, String outcome, Throwable thrown) {
        String fields = names(className, name) + field("outcome", outcome) + shared();
        if (thrown != null && outcome.equals("failed"))
            fields += field("type", thrown.getClass().getName()) + field("text", traceOf(thrown));
        note("end", fields);
    }

    /** At exit. If a test is running, it has called System.exit or Faultline's time limit has passed. */
    synchronized void stop() {
        for (Map.Entry<String, Thread> test : running.entrySet()) {
            note("stopped", field("text", stackOf(test.getValue(), "the test did not finish")) + shared());
            credit(test.getKey());
        }
        credit(NOBODY);
        if (lastThread == null)
            return;
        if (running.isEmpty())
            note("stopped", field("text", stackOf(lastThread, "the run did not finish")));
        note("exit", "");
    }

    private static String stackOf(Thread thread, String message) {
        Throwable where = new IllegalStateException(message);
        where.setStackTrace(thread.getStackTrace());
        return traceOf(where);
    }

    private static String traceOf(Throwable thrown) {
        StringWriter text = new StringWriter();
        try {
            thrown.printStackTrace(new PrintWriter(text));
        } catch (RuntimeException fromItsOwnMethods) {
            return thrown.getClass().getName();
        }
        return text.toString().substring(0, Math.min(MAX_TEXT, text.getBuffer().length()));
    }

    private void credit(String context) {
        if (!measures())
            return;
        jacoco.setSessionId(context.substring(0, Math.min(context.length(), 10000)));
        write(sessions, jacoco.getExecutionData(true));
    }

    private String shared() {
        List<String> quoted = new ArrayList<>();
        // The outermost container is an engine, which has no set-up of the project's.
        for (String context : containers.subList(Math.min(1, containers.size()), containers.size())) {
            if (context != null)
                quoted.add('"' + context + '"');
        }
        return ",\"shared\":[" + String.join(",", quoted) + "]";
    }

    private static String names(String className, String name) {
        return field("class", clean(className)) + field("name", clean(name));
    }

    private static String field(String key, String value) {
        StringBuilder json = new StringBuilder(",\"" + key + "\":\"");
        for (char c : value.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\')
                json.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            else
                json.append(c);
        }
        return json.append('"').toString();
    }

    private void note(String event, String fields) {
        write(journal, ("{\"event\":\"" + event + '"' + fields + "}\n").getBytes(StandardCharsets.UTF_8));
    }

    private static void write(OutputStream stream, byte[] bytes) {
        try {
            stream.write(bytes);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
