package faultline;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.BooleanValue;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.VoidValue;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodExitRequest;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Records the values in some methods through JDI. The tests' JVM starts it. docs/extending.md describes the files. */
public final class ValueRecorder {
    private static final int STEPS_PER_METHOD = 300;
    private static final int STEPS_IN_ALL = 600;
    private static final int FIRST_RETURN_OPCODE = 172;
    private static final int LAST_RETURN_OPCODE = 177;

    private static final class Watched {
        int first;
        int last;
        List<String> names;
        String path;
        int steps;
        final List<EventRequest> stops = new ArrayList<>();
    }

    private static final class Call {
        int id;
        Watched watched;
        Method method;
        ThreadReference thread;
        int depth;
        boolean mayHaveEnded;
        /** The JVM only interprets while there is one, so it is there just for lines that may return. */
        MethodExitRequest exit;
    }

    private final VirtualMachine machine;
    private final EventRequestManager requests;
    private final EventRequest exceptions;
    private final PrintStream output;
    private final List<Watched> methods = new ArrayList<>();
    private final List<Call> open = new ArrayList<>();
    private int calls;
    private int steps;
    private boolean isOn;

    /** The arguments are the folder, and the transport and address that the JVM adds. */
    public static void main(String[] arguments) throws Exception {
        for (AttachingConnector connector : Bootstrap.virtualMachineManager().attachingConnectors()) {
            if (!connector.transport().name().equals(arguments[1]))
                continue;
            Map<String, Connector.Argument> settings = connector.defaultArguments();
            settings.get("hostname").setValue("127.0.0.1");
            settings.get("port").setValue(arguments[2].replaceAll(".*:", ""));
            new ValueRecorder(connector.attach(settings), new File(arguments[0])).follow();
        }
    }

    private ValueRecorder(VirtualMachine machine, File folder) throws IOException {
        this.machine = machine;
        requests = machine.eventRequestManager();
        exceptions = requests.createExceptionRequest(null, true, true);
        output = new PrintStream(new File(folder, UUID.randomUUID() + ".values"), "UTF-8");
        List<String> files = new ArrayList<>(Arrays.asList("Recorder.java"));
        for (String row : Files.readAllLines(new File(folder, "watch").toPath())) {
            String[] cells = row.split("\t", 5);
            Watched watched = new Watched();
            watched.first = Integer.parseInt(cells[0]);
            watched.last = Integer.parseInt(cells[1]);
            watched.names = Arrays.asList(cells[3].split(" "));
            watched.path = cells[4];
            methods.add(watched);
            files.add(new File(watched.path).getName());
        }
        files.stream().distinct().forEach(file -> {
            ClassPrepareRequest request = requests.createClassPrepareRequest();
            request.addSourceNameFilter(file);
            request.enable();
        });
    }

    private void follow() throws InterruptedException, IncompatibleThreadStateException {
        try {
            for (;;) {
                EventSet events = machine.eventQueue().remove();
                for (Event event : events)
                    take(event);
                output.flush();
                events.resume();
            }
        } catch (VMDisconnectedException ended) {
            output.close();
        }
    }

    private void take(Event event) throws IncompatibleThreadStateException {
        if (event instanceof ClassPrepareEvent) {
            addStops(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent && event.request().getProperty("watched") == null) {
            isOn = ((BooleanValue) ((BreakpointEvent) event).thread().frame(0).getArgumentValues().get(0)).value();
            adjustStops();
        } else if (event instanceof BreakpointEvent) {
            step((BreakpointEvent) event);
        } else if (event instanceof MethodExitEvent) {
            MethodExitEvent exit = (MethodExitEvent) event;
            Call call = (Call) event.request().getProperty("call");
            if (exit.method().equals(call.method) && exit.thread().frameCount() == call.depth && open.contains(call)) {
                noteLocals(call, exit.location());
                note(call,
                    exit.returnValue() instanceof VoidValue
                        ? "\"returned\":null"
                        : "\"returned\":" + new Describer(call.thread).describe(exit.returnValue()));
                close(call);
            }
        } else if (event instanceof ExceptionEvent) {
            ExceptionEvent thrown = (ExceptionEvent) event;
            for (Call call : open) {
                int above = call.thread.equals(thrown.thread()) ? call.thread.frameCount() - call.depth : -1;
                if (above >= 0 && call.thread.frame(above).location().method().equals(call.method)) {
                    call.mayHaveEnded = true;
                    note(call, "\"raised\":" + Describer.quoted(Describer.nameOf(thrown.exception().referenceType())));
                }
            }
        }
    }

    private void addStops(ReferenceType type) {
        if (type.name().equals("faultline.Recorder")) {
            requests.createBreakpointRequest(type.methodsByName("tellDebugger").get(0).location()).enable();
            return;
        }
        try {
            for (Location location : type.allLineLocations()) {
                for (Watched watched : methods) {
                    if (location.lineNumber() < watched.first || location.lineNumber() > watched.last
                        || !watched.path.endsWith('/' + location.sourcePath()) || location.method().isBridge())
                        continue;
                    EventRequest stop = requests.createBreakpointRequest(location);
                    stop.putProperty("watched", watched);
                    watched.stops.add(stop);
                }
            }
        } catch (AbsentInformationException withoutLines) {
            return;
        }
        adjustStops();
    }

    private void adjustStops() {
        for (Watched watched : methods) {
            boolean hasRoom = isOn && watched.steps < STEPS_PER_METHOD && steps < STEPS_IN_ALL;
            for (EventRequest stop : watched.stops)
                stop.setEnabled(hasRoom);
            for (Call call : new ArrayList<>(open)) {
                if (call.watched != watched || hasRoom)
                    continue;
                if (!call.mayHaveEnded)
                    note(call, "\"cut\":true");
                close(call);
            }
        }
    }

    private void step(BreakpointEvent event) throws IncompatibleThreadStateException {
        Location location = event.location();
        int depth = event.thread().frameCount();
        Call call = null;
        for (Call other : new ArrayList<>(open)) {
            if (!other.thread.equals(event.thread()) || other.depth < depth)
                continue;
            if (other.depth == depth && other.method.equals(location.method())
                && !(other.mayHaveEnded && location.codeIndex() == 0))
                call = other;
            else
                close(other);
        }
        if (call == null) {
            call = new Call();
            call.id = calls++;
            call.watched = (Watched) event.request().getProperty("watched");
            call.method = location.method();
            call.thread = event.thread();
            call.depth = depth;
            call.exit = requests.createMethodExitRequest();
            call.exit.addThreadFilter(call.thread);
            call.exit.addClassFilter(location.declaringType());
            call.exit.putProperty("call", call);
            open.add(call);
        }
        call.mayHaveEnded = false;
        noteLocals(call, location);
        call.exit.setEnabled(mayReturn(location));
        exceptions.enable();
        if (++call.watched.steps >= STEPS_PER_METHOD | ++steps >= STEPS_IN_ALL)
            adjustStops();
    }

    /** An operand may look like a return too, which costs only time. */
    private static boolean mayReturn(Location location) {
        byte[] code = location.method().bytecodes();
        for (int index = (int) location.codeIndex(); index < code.length; index++) {
            if (location.method().locationOfCodeIndex(index).lineNumber() != location.lineNumber())
                break;
            if ((code[index] & 0xff) >= FIRST_RETURN_OPCODE && (code[index] & 0xff) <= LAST_RETURN_OPCODE)
                return true;
        }
        return false;
    }

    private void noteLocals(Call call, Location location) throws IncompatibleThreadStateException {
        boolean isInner = call.method.isSynthetic() || call.method.declaringType().name().matches(".*\\$\\d.*");
        // Describing may call the JDK's collections, whose exceptions are not the program's.
        exceptions.disable();
        note(call,
            "\"method\":" + methods.indexOf(call.watched) + ",\"line\":" + location.lineNumber()
                + ",\"start\":" + (isInner ? call.method.location().lineNumber() : 0)
                + ",\"limits\":[" + STEPS_PER_METHOD + "," + STEPS_IN_ALL + "]"
                + ",\"locals\":" + new Describer(call.thread).locals(call.watched.names));
    }

    private void close(Call call) {
        requests.deleteEventRequest(call.exit);
        open.remove(call);
        exceptions.setEnabled(!open.isEmpty());
    }

    private void note(Call call, String fields) {
        output.println("{\"call\":" + call.id + "," + fields + "}");
    }
}
