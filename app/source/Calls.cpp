#include "source/Calls.h"

#include <unordered_map>

namespace faultline {

namespace {

/// Those of the methods with the call's name that fit it best.
QList<MethodRef> targetsOf(const Call& call, MethodRef caller, QList<MethodRef> namesakes)
{
    const auto prefer = [&](const auto& fits) {
        if (std::ranges::any_of(namesakes, fits))
            namesakes.removeIf(std::not_fn(fits));
    };
    prefer([&](MethodRef each) { return each->parameters == call.arguments || each->isFlexible; });
    prefer([&](MethodRef each) {
        return call.receiver.empty()
                   ? each.ownerRef() == caller.ownerRef()
                   : each.owner().simpleName().compare(toString(call.receiver), Qt::CaseInsensitive) == 0;
    });
    prefer([&](MethodRef each) { return call.receiver.empty() ? each.file == caller.file : !each->isPrivate; });
    return namesakes;
}

} // namespace

Calls callsOf(MethodRef method, const SourceIndex& sources, const Task& task)
{
    const std::vector<const SourceFile*> files = sources.loadedFiles();
    std::unordered_map<std::string, QList<MethodRef>> byName;
    for (const SourceFile* file : files) {
        for (int index = 0; index < int(file->methods.size()); ++index)
            byName[MethodRef{file, index}.calledName().toStdString()] << MethodRef{file, index};
    }
    Calls calls;
    const std::string name = method.calledName().toStdString();
    for (const SourceFile* file : files) {
        task.throwIfCancelled();
        for (const Call& call : file->calls) {
            const MethodRef caller{file, file->methodAt(call.line)};
            if (caller != method && call.name != name)
                continue;
            for (const MethodRef target : targetsOf(call, caller, byName[std::string(call.name)])) {
                if (target == method)
                    calls.callers << CallSite{caller, {file->path, call.line}};
                else if (caller == method && std::ranges::count(calls.callees, target, &CallSite::method) == 0)
                    calls.callees << CallSite{target, {file->path, call.line}};
            }
        }
    }
    return calls;
}

} // namespace faultline
