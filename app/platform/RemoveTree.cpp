#include "platform/RemoveTree.h"

#include <QFile>

#include <filesystem>

namespace faultline {
namespace {

namespace fs = std::filesystem;

void removeBelow(const fs::path& path)
{
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path, ignored))) {
        fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, ignored);
        for (fs::directory_iterator entry(path, ignored), end; entry != end; entry.increment(ignored))
            removeBelow(entry->path());
    }
    fs::remove(path, ignored);
}

} // namespace

void removeTree(const QString& path)
{
    removeBelow(QFile::encodeName(path).toStdString());
}

} // namespace faultline
