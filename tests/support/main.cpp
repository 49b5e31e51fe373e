#include "support/Testing.h"

#if __has_include(<QApplication>)
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char *argv[])
{
    floeline::testing::isolateProcess();
    const TestApplication application(argc, argv);
    return floeline::testing::runTests(QCoreApplication::arguments());
}
