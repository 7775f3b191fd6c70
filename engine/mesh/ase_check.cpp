#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "engine/mesh/mesh.hpp"
#include "engine/mesh/model_check.hpp"

namespace castellan {
namespace {

/// A mesh has positions, places on the texture and colours, each with its own list of faces that index them.
struct ListKeywords {
    std::string_view pointCount;
    std::string_view point;
    std::string_view faceCount;
    std::string_view face;
};

constexpr std::array<ListKeywords, 3> kLists{{
    {"*MESH_NUMVERTEX", "*MESH_VERTEX", "*MESH_NUMFACES", "*MESH_FACE"},
    {"*MESH_NUMTVERTEX", "*MESH_TVERT", "*MESH_NUMTVFACES", "*MESH_TFACE"},
    {"*MESH_NUMCVERTEX", "*MESH_VERTCOL", "*MESH_NUMCVFACES", "*MESH_CFACE"},
}};

class AseCheck {
public:
    AseCheck(const Path& file, std::string& text) : file_(file), text_(text), rest_(text) {}

    void run() {
        int depth = 0;
        for (std::string_view word = takeWord(); !word.empty(); word = takeWord()) {
            depth += (word == "{" ? 1 : 0) - (word == "}" ? 1 : 0);
            if (depth < 0 || depth > kDeepest) throw fault("its braces do not match");
            if (word == "*MESH") finishMesh();
            if (word == "*MESH_FACENORMAL") readFaceNormal();
            if (word == "*GEOMOBJECT" || word == "*HELPEROBJECT") addObjects(1);
            if (word == "*MATERIAL_COUNT" || word == "*NUMSUBMTLS") addObjects(takeNumber());
            for (std::size_t kind = 0; kind < kLists.size(); ++kind) read(word, kind);
        }
        if (depth != 0) throw fault("it ends before its last brace");
        finishMesh();
    }

private:
    static constexpr int kDeepest = 64;

    struct List {
        std::uint64_t points = 0;
        std::uint64_t pointsRead = 0;
        std::uint64_t facesRead = 0;
    };

    InputError fault(std::string_view what) const {
        const auto line = 1 + std::count(text_.begin(), text_.end() - std::ssize(rest_), '\n');
        return {Code::BadFile, fmt::format("in \"{}\", line {}: {}; export it again", file_.string(), line, what)};
    }

    /// A quoted name is one word, and so is a brace. A colon only parts words.
    std::string_view takeWord() {
        const auto isGap = [](char c) { return c == ' ' || c == ':' || (c >= '\t' && c <= '\r'); };
        const auto isBrace = [](char c) { return c == '{' || c == '}'; };
        while (!rest_.empty() && isGap(rest_.front())) rest_.remove_prefix(1);
        std::size_t length = std::min<std::size_t>(1, rest_.size());
        if (rest_.starts_with('"')) {
            length = std::min(rest_.find_first_of("\"\n", 1), rest_.size() - 1) + 1;
        } else if (length > 0 && !isBrace(rest_.front())) {
            while (length < rest_.size() && !isGap(rest_[length]) && !isBrace(rest_[length])) ++length;
        }
        const std::string_view word = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return word;
    }

    std::uint64_t takeNumber() {
        std::string_view word = takeWord();
        if (word == "A" || word == "B" || word == "C") word = takeWord();
        std::uint32_t number = 0;
        if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc()) {
            throw fault("a whole number is missing");
        }
        return number;
    }

    /// Assimp adds a face's normal to those of its corners, which would facet a smooth surface. So it becomes zero.
    void readFaceNormal() {
        if (takeNumber() >= faces_) throw fault("a normal names a face that is not there");
        const std::array<std::string_view, 3> numbers{takeWord(), takeWord(), takeWord()};
        const std::string_view after = rest_;
        const bool cornersFollow = takeWord() == "*MESH_VERTEXNORMAL";
        rest_ = after;
        for (const std::string_view number : numbers) {
            const auto begin = text_.begin() + (number.data() - text_.data());
            if (cornersFollow)
                std::replace_if(
                    begin, begin + std::ssize(number), [](char c) { return c > '0' && c <= '9'; }, '0');
            if (number.starts_with('*') || number == "}" || number == "{") throw fault("a normal needs three numbers");
        }
    }

    void addObjects(std::uint64_t count) {
        objects_ += count;
        if (objects_ > kModelObjectLimit) throw tooManyObjects(file_);
    }

    void finishList(List& list) {
        const bool needsFaces = list.points > 0 || &list == lists_.data();
        if (list.pointsRead != list.points || (needsFaces && list.facesRead != faces_)) {
            throw fault("a list before this has more or fewer entries than its count");
        }
        list = {};
    }

    void finishMesh() {
        for (List& list : lists_) finishList(list);
        faces_ = 0;
    }

    void read(std::string_view word, std::size_t kind) {
        List& list = lists_[kind];
        if (word == kLists[kind].pointCount) {
            if (list.points > 0) finishList(list);  // A further channel of texture coordinates begins.
            allPoints_ += list.points = takeNumber();
            if (allPoints_ > kLists.size() * 3 * kTriangleLimit) throw tooManyTriangles(file_);
        } else if (word == kLists[kind].faceCount) {
            const std::uint64_t count = takeNumber();
            if (kind == 0) allFaces_ += faces_ = count;
            if (allFaces_ > kTriangleLimit) throw tooManyTriangles(file_);
            if (list.points > 0 && count != faces_) throw fault("the lists of faces differ in length");
        } else if (word == kLists[kind].point) {
            if (takeNumber() != list.pointsRead++) throw fault("a vertex is missing or out of order");
        } else if (word == kLists[kind].face && (kind == 0 || list.points > 0)) {
            if (takeNumber() != list.facesRead++) throw fault("a face is missing or out of order");
            for (int corner = 0; corner < 3; ++corner) {
                if (takeNumber() >= list.points) throw fault("a face names a vertex that is not there");
            }
        }
    }

    const Path& file_;
    std::string& text_;
    std::string_view rest_;
    std::array<List, kLists.size()> lists_{};
    std::uint64_t faces_ = 0;
    std::uint64_t allFaces_ = 0;
    std::uint64_t allPoints_ = 0;
    std::uint64_t objects_ = 0;
};

}  // namespace

void prepareAse(const Path& file, std::string& text) {
    AseCheck(file, text).run();
}

}  // namespace castellan
