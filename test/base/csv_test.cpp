#include "base/csv.h"

#include "base/rejected.h"

namespace temper {
namespace {

using testing::ElementsAre;
using namespace std::string_literals;

CsvTable parse(std::string_view bytes) { return parse_csv(bytes, "t.csv", {"time_us"}); }

TEST(Csv, QuotesOnlyWhatNeedsIt) {
  EXPECT_EQ(csv_row({"a b", "", "1,2", "say \"x\"", "two\nlines"}), "a b,,\"1,2\",\"say \"\"x\"\"\",\"two\nlines\"\n");
}

TEST(Csv, MakesFormulasInertAndLeavesNumbers) {
  EXPECT_EQ(csv_row({"=1+1", "+a", "-1+2", "@x", "\t1", "-1.5", "-2e-3"}), "'=1+1,'+a,'-1+2,'@x,\"'\t1\",-1.5,-2e-3\n");
}

TEST(Csv, ReadsBackWhatItWrote) {
  for (const std::string cell : {"=A1", "'=A1", "'a'", "'", " padded ", "\rx", "a;b", "\"", "x\r\ny", "-1", "'-1"}) {
    EXPECT_THAT(parse("name,time_us\n" + csv_row({cell, "1"})).rows.at(0).cells, ElementsAre(cell, "1"));
  }
}

TEST(Csv, ReadsWhatSpreadsheetsSave) {
  for (const std::string& bytes : {
           "\xEF\xBB\xBFname,time_us\r\na,1.5\r\n"s,
           "name,time_us\ra,1.5"s,
           "sep=;\nName;Time us;;\na;1,5;;\n;;;\n"s,
           "Timings, by kernel\n\nname\ttime_us\n\na\t1.5\n"s,
           "\"name\", \"time_us\"\n a , \"1.5\"\nname,time_us\n"s,
       }) {
    const CsvTable table = parse(bytes);
    ASSERT_EQ(table.rows.size(), 1) << bytes;
    EXPECT_EQ(table.rows[0].cells[table.column("name")], "a");
    EXPECT_EQ(table.number(table.rows[0].cells[table.column("time_us")]), 1.5);
  }
}

TEST(Csv, ReadsUtf16) {
  const std::u16string_view text = u"\uFEFFname\ttime_us\r\n\u00B5\u20AC\U0001F600\t2\r\n";
  const CsvTable table = parse({reinterpret_cast<const char*>(text.data()), 2 * text.size()});
  EXPECT_THAT(table.rows.at(0).cells, ElementsAre("\u00B5\u20AC\U0001F600", "2"));
}

TEST(Csv, CountsLinesInsideCellsAndPadsShortRows) {
  const CsvTable table = parse("title\nname,time_us\n\"a\nb\",1\n\nc\n");
  EXPECT_EQ(table.where(table.rows.at(0)).line, 3);
  EXPECT_EQ(table.where(table.rows.at(1)).line, 6);
  EXPECT_THAT(table.rows[1].cells, ElementsAre("c", ""));
}

TEST(Csv, RefusesToPadManyShortRowsToAVeryWideHeader) {
  std::string text = std::string(5000, ',') + "time_us\n";
  for (int i = 0; i < 5000; ++i) text += "1\n";
  EXPECT_THAT([&] { parse(text); }, rejected("far shorter than the header"));
}

TEST(Csv, SaysWhatIsWrongAndWhere) {
  EXPECT_THAT([] { parse(""); }, rejected("t.csv: no row names a column time_us"));
  EXPECT_THAT([] { parse("a,a,time_us\n"); }, rejected("t.csv:1: two columns are named 'a'"));
  EXPECT_THAT([] { parse("a,time_us\n1,2,5\n"); }, rejected("t.csv:2: the row has 3 cells"));
  EXPECT_THAT([] { parse("a,time_us\n\"1,2\n3,4\n"); }, rejected("t.csv:2: a quote is never closed"));
  EXPECT_THAT([] { parse("a,time_us\n").column("b"); }, rejected("t.csv:1: there is no column 'b'"));
}

}  // namespace
}  // namespace temper
