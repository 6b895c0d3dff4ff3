//! Paths from SVG: the text of a `d` attribute, or a whole drawing.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, ParamCurve, PathEl, Point};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use usvg::roxmltree::{Document, Node, ParsingOptions};
use usvg::tiny_skia_path::PathSegment;
use zxkit_source::{Diagnostic, FileId, Parsed, Sources};

const LABEL: (&str, &str) = ("http://www.inkscape.org/namespaces/inkscape", "label");
/// Pieces of a path that are closer than this, in pixels, are taken to meet.
const LARGEST_GAP: f64 = 0.5;
const MAX_PIXELS: f64 = 100_000.0;

/// A visible path or shape in a drawing.
pub struct Outline {
    pub id: String,
    /// What Inkscape's list of objects calls it.
    pub label: Option<String>,
    path: BezPath,
    /// A clip or a mask may hide some of it.
    is_clipped: bool,
}

pub struct SvgFile {
    /// There is at least one.
    pub outlines: Vec<Outline>,
    pub has_text: bool,
}

/// A drawing's elements, by their ids.
type Elements<'d> = HashMap<&'d str, Node<'d, 'd>>;

impl Outline {
    pub fn name(&self) -> &str {
        self.label.as_deref().unwrap_or(&self.id)
    }

    /// In pixels, from 0, 0.
    pub fn path(&self) -> Parsed<BezPath> {
        one_stroke(&self.path, &format!("the path `{}`", self.name()))
    }

    /// Says so if the template may differ from what the drawing shows.
    pub fn warning(&self) -> Option<Diagnostic> {
        self.is_clipped.then(|| {
            let name = self.name();
            Diagnostic::warning(format!(
                "the path `{name}` is clipped or masked, but is flown whole"
            ))
            .hint("release the clip or the mask, and cut the path instead")
        })
    }
}

/// The path that a `d` attribute describes, from 0, 0.
pub fn path_from_data(data: &str) -> Parsed<BezPath> {
    let mut path = BezPath::new();
    for segment in SimplifyingPathParser::from(data) {
        let unreadable = |error| {
            Diagnostic::error(format!("this is no SVG path: {error}"))
                .hint("a path starts with `M`, and a file's name ends in `.svg`")
        };
        match segment.map_err(unreadable)? {
            SimplePathSegment::MoveTo { x, y } => path.move_to((x, y)),
            SimplePathSegment::LineTo { x, y } => path.line_to((x, y)),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to((x1, y1), (x, y)),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.curve_to((x1, y1), (x2, y2), (x, y));
            }
            SimplePathSegment::ClosePath => path.close_path(),
        }
    }
    one_stroke(&path, "this path")
}

pub fn drawing(sources: &Sources, file: FileId) -> Parsed<SvgFile> {
    let name = sources.path(file).display();
    let not_svg = |error: String| Diagnostic::error(format!("`{name}` is not SVG: {error}"));
    let xml_options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(sources.text(file).trim_start(), xml_options)
        .map_err(|error| not_svg(error.to_string()))?;
    let mut resolvers = usvg::Resolvers::default();
    // A picture that was traced over need not be read.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    // Arrowheads would come out as paths of their own.
    let style_sheet = Some("* { marker: none !important }".to_owned());
    let options = usvg::Options { style_sheet, ..usvg::Options::default() };
    let tree = usvg::Tree::from_xmltree(&document, &options, &resolvers)
        .map_err(|error| not_svg(error.to_string()))?;

    let elements = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let outlines = outlines_in(tree.root(), Affine::IDENTITY, &elements.collect());
    if outlines.is_empty() {
        return Err(Diagnostic::error(format!("`{name}` has no visible path or shape")));
    }
    let is_text = |node: Node| ["text", "flowRoot"].contains(&node.tag_name().name());
    Ok(SvgFile { outlines, has_text: document.descendants().any(is_text) })
}

/// `outer` takes the space that the group is in to pixels.
fn outlines_in(group: &usvg::Group, outer: Affine, elements: &Elements) -> Vec<Outline> {
    let label = |id: &str| Some(elements.get(id)?.attribute(LABEL)?.to_owned());
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
    let to_pixels = outer * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
    let mut outlines = Vec::new();
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => outlines.extend(outlines_in(group, to_pixels, elements)),
            usvg::Node::Path(path) if path.is_visible() => outlines.push(Outline {
                id: path.id().to_owned(),
                label: label(path.id()),
                path: to_pixels * curves(path),
                is_clipped: false,
            }),
            _ => {}
        }
    }
    // The parser makes clips of its own, for the edges of a symbol.
    let has_clip = group.clip_path().is_some_and(|clip| elements.contains_key(clip.id()));
    if has_clip || group.mask().is_some() {
        outlines.iter_mut().for_each(|outline| outline.is_clipped = true);
    }
    // What is in a clone has no name but the clone's.
    if elements.get(group.id()).is_some_and(|element| element.tag_name().name() == "use") {
        let has_several = outlines.len() > 1;
        for (number, outline) in (1..).zip(&mut outlines) {
            let name = |it: String| if has_several { format!("{it} {number}") } else { it };
            (outline.id, outline.label) =
                (name(group.id().to_owned()), label(group.id()).map(name));
        }
    }
    outlines
}

fn curves(shape: &usvg::Path) -> BezPath {
    let point = |point: usvg::tiny_skia_path::Point| Point::new(point.x.into(), point.y.into());
    let elements = shape.data().segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(a, to) => PathEl::QuadTo(point(a), point(to)),
        PathSegment::CubicTo(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    });
    elements.collect()
}

/// The path from 0, 0, provided that it can be flown without a jump.
fn one_stroke(path: &BezPath, what: &str) -> Parsed<BezPath> {
    let segments: Vec<_> = path.segments().collect();
    let start =
        segments.first().ok_or_else(|| Diagnostic::error(format!("{what} goes nowhere")))?;
    if segments.array_windows().any(|[a, b]| a.end().distance(b.start()) > LARGEST_GAP) {
        let error = Diagnostic::error(format!("{what} is in several pieces"));
        return Err(error.hint("join them, or break them apart into paths of their own"));
    }
    let size = path.control_box().size();
    if !path.is_finite() || size.max_side() > MAX_PIXELS {
        return Err(Diagnostic::error(format!("{what} is more than {MAX_PIXELS} pixels across")));
    }
    Ok(Affine::translate(-start.start().to_vec2())
        * BezPath::from_path_segments(segments.into_iter()))
}
