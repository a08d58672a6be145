#include "reports/Reader.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

QString headOf(Input& input)
{
    return decodeText(input.head()).trimmed();
}

QString unknownFormatCause()
{
    return Tr::tr(
        "its format is not known. Faultline reads JUnit XML, TestNG, TRX, NUnit, xUnit.net, TAP and go test -json; "
        "coverage.py, LCOV, JaCoCo XML, Cobertura, Clover, Istanbul, Go profiles, gcov JSON, llvm-cov and "
        "GZoltar; and stack traces.");
}

bool isPositive(std::string_view count)
{
    const size_t significant = count.find_first_not_of(" 0.");
    return significant != std::string_view::npos && count[significant] >= '1' && count[significant] <= '9';
}

QJsonDocument readJson(Input& input)
{
    return parseJson(decodeText(input.readAll()).toUtf8());
}

QJsonDocument parseJson(const QByteArray& utf8)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
    if (problem.error != QJsonParseError::NoError)
        throw Error(ErrorCode::BadInput, Tr::tr("the JSON is cut off or broken (%1).").arg(problem.errorString()));
    return document;
}

} // namespace faultline
